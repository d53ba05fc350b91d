// Foresees that the kernel will refuse an exec. The core checks only the file's mode and first
// bytes, and dies of any other refusal.
#pragma once

#include "plugin/core.h"

// The length of the program's text at ADDRESS with its final zero, or 0 if it cannot be read.
size_t exec_text_size(Addr address);

// The errno value, or 0 if the exec can go to the core. The two lists are the program's, and
// may point anywhere.
int exec_check(const char *path, Addr arguments, Addr environment);

// Ends the run if the next core could not load the program just checked. That core would say so
// before it has a log.
void exec_check_before_tracing(void);
