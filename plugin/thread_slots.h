// Room for thousands of threads, which a program pays for only as it starts them.
//
// The core's table has address space for --max-threads, but VG_N_THREADS counts only the slots that
// have ever been used, and grows. So it may bound a loop, but never the size of a table.
#pragma once

#include "plugin/core.h"

// A zeroed row of ROW_SIZE bytes for each ThreadId. It never moves.
void *thread_table_new(size_t row_size);

// One more than the highest ThreadId that there can ever be.
UInt thread_slots_most(void);

// For the lifecycle and the hooks.
void thread_slots_raise_default(void);
void thread_slots_start(void);
void thread_slots_make_room(void);
void thread_slots_after_syscall(void);
