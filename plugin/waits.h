// Resumes the waits that Linux ends with EINTR when a process is merely stopped, as `grindkit top`
// has vgdb do. Otherwise a look would change what the program does, and so its profile.
#pragma once

#include "plugin/core.h"

void waits_start(void);

// Call before THREAD runs, or has its registers saved for a signal handler.
void waits_restore_registers(ThreadId thread);
