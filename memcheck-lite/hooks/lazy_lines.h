// Reads an object's line and inlining tables only when a report first needs them. Those of the C
// library alone take longer than all else at start-up.
#pragma once

#include "plugin/compat.h"

// From 3.22 on the core reads an object in two steps, and puts off the second by itself.
#if VALGRIND_AT_LEAST(22)
static inline void lazy_lines_init(void) {}
static inline void lazy_lines_before_syscall(UInt number UNUSED) {}
static inline void lazy_lines_before_unwinding(Addr ip UNUSED) {}
#else
void lazy_lines_init(void);

// Call before each system call: some take away the chance to read the files later.
void lazy_lines_before_syscall(UInt number);

// Call before the core looks for the unwind rule of IP.
void lazy_lines_before_unwinding(Addr ip);
#endif
