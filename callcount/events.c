#include "callcount/events.h"

#include "callcount/code_map.h"

Tracker tracker;

// By thread: the core is setting up a handler, which has not run yet.
static bool *is_entering_handler;

void on_call(Site *site, const Function *function, Addr sp, uint64_t clock)
{
    tracker_call(&tracker, site, function, sp, clock);
}

void on_passage_call(Site *site, Addr sp)
{
    tracker_call_passage(&tracker, site, sp);
}

void on_indirect_call(Site *site, Addr target, Addr sp, uint64_t clock)
{
    const Code *code = code_map_find_target(target);

    if (RARELY(code->kind == CODE_STUB))
        tracker_call_passage(&tracker, site, sp);
    else
        tracker_call(&tracker, site, code->function, sp, clock);
}

static void transfer(TransferKind kind, Site *site, Addr target, Addr sp, uint64_t clock)
{
    const Code *code = code_map_find_target(target);

    tracker_transfer(&tracker, &(Transfer){kind, site, code, target, sp, clock});
}

void on_direct_jump(Site *site, Addr target, Addr sp, uint64_t clock)
{
    transfer(BY_DIRECT_JUMP, site, target, sp, clock);
}

void on_indirect_jump(Site *site, Addr target, Addr sp, uint64_t clock)
{
    transfer(BY_INDIRECT_JUMP, site, target, sp, clock);
}

static NEVER_INLINE void on_unexpected_return(Addr target, Addr sp, uint64_t clock)
{
    transfer(BY_RETURN, &tracker.no_site, target, sp, clock);
}

void on_return(Addr target, Addr sp, uint64_t clock)
{
    if (!tracker_try_return(&tracker, target, sp, clock))
        on_unexpected_return(target, sp, clock);
}

static void call_handler(ThreadId thread, uint64_t clock)
{
    Addr sp = VG_(get_SP)(thread);
    bool has_frame = VG_(am_is_valid_for_client)(sp, sizeof(Addr), VKI_PROT_READ);
    Addr restorer = has_frame ? *(const Addr *)sp : 0;
    Site *site = program_site(&program, code_map_position(0), restorer);

    on_indirect_call(site, VG_(get_IP)(thread), sp, clock);
}

void events_run_thread(ThreadId thread)
{
    uint64_t clock = scratch_read(SCRATCH_CLOCK);

    if (!tracker_switch_thread(&tracker, thread, clock))
        tracker_start_thread(&tracker, thread, code_map_find(VG_(get_IP)(thread))->function, clock);
    if (is_entering_handler[thread]) {
        is_entering_handler[thread] = false;
        call_handler(thread, clock);
    }
}

void events_before_signal(ThreadId thread)
{
    events_run_thread(thread);
    tracker_interrupt(&tracker, VG_(get_IP)(thread), VG_(get_SP)(thread));
    is_entering_handler[thread] = true;
}

static void after_handler(ThreadId thread, Int signal UNUSED)
{
    events_run_thread(thread);
    on_return(VG_(get_IP)(thread), VG_(get_SP)(thread), scratch_read(SCRATCH_CLOCK));
}

static void end_thread(ThreadId thread)
{
    tracker_end_thread(&tracker, thread, scratch_read(SCRATCH_CLOCK));
    is_entering_handler[thread] = false;
}

void events_restart(ThreadId survivor)
{
    tracker_restart(&tracker, survivor, scratch_read(SCRATCH_CLOCK));
    VG_(memset)(is_entering_handler, 0, VG_N_THREADS * sizeof(bool));
}

void events_init(void)
{
    is_entering_handler = host_alloc(VG_N_THREADS * sizeof(bool));
    tracker_init(&tracker, code_map_coroutine_root());
    VG_(track_post_deliver_signal)(after_handler);
    VG_(track_pre_thread_ll_exit)(end_thread);
}
