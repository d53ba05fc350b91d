// Which programs are judged.
#pragma once

#include "cli/gate/run/plan.h"
#include "cli/process/executable.h"

Role role_of(const Plan *plan, const Executable *executable, bool is_the_command);

// How a report names EXECUTABLE if it is not judged, or NULL if it is the system's. A word.
const char *role_name_passed_over(const Plan *plan, const Executable *executable);

// A shell, a driver, or a prefix such as env.
bool role_is_starter(const Executable *executable);

bool role_is_loader(const Executable *executable);
bool role_is_valgrind(const Plan *plan, const Executable *executable);
