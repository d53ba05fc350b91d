// Why a program did not run, or not to its end, as its log tells. A reason of NULL says that it
// did.
#pragma once

#include "cli/gate/observation.h"
#include "cli/memory/tool_log.h"

// NAME is the program's, here and below.
Doubt obstacle_in_valgrind(const ToolLog *log, const char *name, bool is_judged);

// For a judged program. One that has no main, or that calls exec first, is not held to reach it.
Doubt obstacle_before_main(const ToolLog *log, const char *name);
