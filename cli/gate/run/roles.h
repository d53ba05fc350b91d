// Which programs are judged.
#pragma once

#include "cli/gate/run/plan.h"
#include "cli/process/executable.h"

Role role_of(const Plan *plan, const Executable *executable, bool is_the_command);
