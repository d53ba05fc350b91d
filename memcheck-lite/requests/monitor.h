// The commands that gdb and vgdb send with `monitor`.
#pragma once

#include "plugin/core.h"

// Returns false if LINE is not one of ours.
bool monitor_serve(ThreadId thread, const char *line);
