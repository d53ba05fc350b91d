// Tells the search for sharing (simulator/sharing.h) what the program's threads do: start, write,
// wait for each other and end. It begins when a second thread is created.
#pragma once

#include "plugin/core.h"
#include "simulator/sharing.h"

void threads_start(void);

// NULL while there has been only one thread.
Sharing *threads_sharing(void);

void threads_create(ThreadId parent, ThreadId child);
void threads_run(ThreadId thread);
void threads_keep_only(ThreadId survivor);

// What the allocator writes is its own business.
void threads_enter_allocator(ThreadId thread);
void threads_leave_allocator(ThreadId thread);
void threads_allocate(ThreadId thread, Addr start, SizeT size);

// DESTINATION is where the new thread's handle lies, or zero if the creation failed.
void threads_begin_creation(ThreadId id);
void threads_end_creation(ThreadId id, Addr destination);

// Call before each system call. A new thread makes one before it runs code of the program.
void threads_let_creator_go_first(ThreadId id);

// The second is only for a join that succeeded.
void threads_begin_join(ThreadId id, Addr handle);
void threads_end_join(ThreadId id);

// The thread's function has returned.
void threads_finish_work(ThreadId id);

// A thread hands over to its creator through the semaphore or futex at ADDRESS. A signal is kept
// until it is received, but a waking reaches only a creator that sleeps.
void threads_signal(ThreadId id, Addr address);
void threads_receive(ThreadId id, Addr address);
void threads_sleep(ThreadId id, Addr address, uint32_t value);
void threads_wake(ThreadId id, Addr address);

// The thread is in a call that waits for a condition with that MUTEX; or, with 0, has left it.
void threads_await_condition(ThreadId id, Addr mutex);

// The thread waits as the workers of a pool do.
void threads_wait_for_work(ThreadId id);

void threads_pass_barrier(ThreadId id);

// At each end of a parallel region of OpenMP.
void threads_lead_team(ThreadId id, bool is_in_region);
