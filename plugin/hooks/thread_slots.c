// See plugin/thread_slots.h. sole_thread.c has the hook that adds slots.
#include "plugin/thread_slots.h"
#include "plugin/hooks/hook.h"

// The core has just allocated its table, and would now write to all of it.
HOOK(ThreadId, vgPlain_scheduler_init_phase1, void)
{
    thread_slots_start();
    return __real_vgPlain_scheduler_init_phase1();
}

// vgdb is told only once how many slots it must search for threads to stop.
HOOK(void, remote_open, const HChar *name)
{
    UInt slot_count = VG_N_THREADS;

    VG_N_THREADS = thread_slots_most();
    __real_remote_open(name);
    VG_N_THREADS = slot_count;
}
