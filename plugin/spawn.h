// Lets posix_spawn hear why its child could not run the program.
//
// The child of clone(CLONE_VM | CLONE_VFORK) should share the memory of its parent, which waits.
// glibc's leaves its error in the parent's stack frame. The core gives the child a copy of the
// memory, so what the child changes in the parent's innermost frames is carried back.
#pragma once

#include "plugin/core.h"

void spawn_before_syscall(ThreadId thread, UInt number, const UWord *arguments);
void spawn_after_syscall(SysRes result);

// The process is about to exit or exec, which wakes such a parent.
void spawn_before_end(void);

// Whether this process is such a child, and so has no memory of its own.
bool spawn_borrows_memory(void);
