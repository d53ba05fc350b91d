// The core hands its lock back around each system call that may block, which costs four system
// calls of its own. Until there is a second thread nobody else can want the lock, so it is kept.
#include "plugin/hooks/hook.h"
#include "plugin/thread_slots.h"

static bool has_had_threads, is_kept;

// The first thread does not come here.
HOOK(ThreadId, vgPlain_alloc_ThreadState, void)
{
    has_had_threads = true;
    thread_slots_make_room();
    return __real_vgPlain_alloc_ThreadState();
}

HOOK(void, vgModuleLocal_release_sched_lock, void *lock)
{
    if (has_had_threads)
        __real_vgModuleLocal_release_sched_lock(lock);
    else
        is_kept = true;
}

HOOK(void, vgModuleLocal_acquire_sched_lock, void *lock)
{
    if (is_kept)
        is_kept = false;
    else
        __real_vgModuleLocal_acquire_sched_lock(lock);
}
