// Reads an object's line and inlining tables only when a report first needs them. Those of the C
// library alone take longer than all else at start-up.
#pragma once

#include "plugin/core.h"

void lazy_lines_init(void);

// Call before each system call: some take away the chance to read the files later.
void lazy_lines_before_syscall(UInt number);

// Call before the core looks for the unwind rule of IP.
void lazy_lines_before_unwinding(Addr ip);
