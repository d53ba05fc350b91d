// The profilers' monitor commands, which come from gdb, vgdb, callgrind_control and grindkit top.
#pragma once

#include "plugin/output.h"

// WRITE_STATUS, which may be NULL, adds to the answer to "status" while instrumentation is on.
void monitor_init(OutputPart *write_status);

// Returns false if the command is not ours.
bool monitor_serve(ThreadId thread, const char *command);
