// Lets the program lower its hard limit of open files.
//
// The core keeps both limits to itself, and has its own descriptors above the hard one. So it
// refuses any change of that, and passes neither on at exec. Here the program has a hard limit of
// its own, which the core sees only while it serves a call about limits.
#pragma once

#include "plugin/core.h"

void file_limit_before_syscall(UInt number, const UWord *arguments);
void file_limit_after_syscall(SysRes result);

// Gives the kernel the program's limits, at an exec that can no longer fail.
void file_limit_pass_on(bool is_traced);
