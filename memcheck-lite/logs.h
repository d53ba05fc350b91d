// Keeps the log and the XML whole across fork and exec.
//
// Left alone, the core lets a forked child write a second ending into its parent's XML, leaves the
// document open at an exec, and truncates both files when the next image starts.
#pragma once

#include "plugin/lifecycle.h"
#include "plugin/options.h"

extern const Option logs_options[];

void logs_start(void);
void logs_enter_fork_child(void);

// Call when all is reported.
void logs_finish(Ending ending);
