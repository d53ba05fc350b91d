// Follows the queues of each io_uring, so that what the kernel writes for it becomes defined.
//
// A request may complete, and with a polling kernel thread even be submitted, without any system
// call. But the program must read a queue to learn of either. So the queues are forbidden, each
// access to them comes to C, and there the tool reads them first.
#pragma once

#include "plugin/core.h"

void io_rings_before_syscall(ThreadId thread, UInt number, const UWord *arguments);
void io_rings_after_syscall(ThreadId thread);

// Returns true, having caught up with that ring, if ADDRESS is forbidden only for this purpose.
bool io_rings_notice_access(uint64_t address);

// The range is unmapped, or mapped anew.
void io_rings_forget(uint64_t start, uint64_t length);
