// The life of a process as the plugins see it: fork, faults, signals, exec and exit.
#pragma once

#include "plugin/core.h"

typedef enum { ENDS_BY_EXIT, ENDS_BY_TRACED_EXEC, ENDS_BY_UNTRACED_EXEC } Ending;

// Only start, instrument and finish are required.
typedef struct {
    // The command line has been read; the program has not started.
    void (*start)(void);

    // BLOCK is a straight run of instructions: VEX does not follow jumps, but see extent.h.
    IRSB *(*instrument)(const VgCallbackClosure *origin, IRSB *block);

    // CHILD has yet to run. The first thread has no PARENT.
    void (*on_thread_create)(ThreadId parent, ThreadId child);

    // THREAD is the only one in the new process.
    void (*in_fork_child)(ThreadId thread);

    // The processor faulted in the middle of a block, which will not reach its end.
    void (*on_fault)(ThreadId thread);

    // A handler is about to interrupt THREAD, whose registers are not yet changed.
    void (*before_signal)(ThreadId thread);

    // The process is about to end or exec, and its other threads still exist. Not called when the
    // last thread simply exits.
    void (*before_threads_end)(ThreadId thread);

    // Other threads may run between the two. The second is skipped for a call that will restart.
    void (*before_syscall)(UInt number, const UWord *arguments);
    void (*after_syscall)(ThreadId thread);

    // Called exactly once for each program image; an exec that fails does not count.
    void (*finish)(Ending ending);
} Lifecycle;

// LIFECYCLE must outlive the run.
void lifecycle_init(const Lifecycle *lifecycle);

// For the hooks. An exec that is expected may still fail.
void lifecycle_expect(Ending exec);
void lifecycle_before_threads_end(ThreadId survivor);

// Valid from the first block on.
const VexGuestLayout *lifecycle_guest_layout(void);
