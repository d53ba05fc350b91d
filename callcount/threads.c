#include "callcount/threads.h"

#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/named_regions.h"
#include "plugin/core_private.h"
#include "plugin/instruction.h"
#include "plugin/region.h"
#include "plugin/thread_slots.h"

enum { MOST_ADOPTED_FRAMES = 1000 };

typedef struct {
    ThreadNumber number;      // 0 until it runs. The core uses its own numbers again.
    bool has_run;             // So it has frames, even if the tracker knows of none.
    bool is_entering_handler; // The core is setting one up, which has not run yet.
    uint64_t *costs;          // By event, up to when it last took over.
} Thread;

static Thread *threads;
static ThreadNumber last_number;
static ThreadId last_to_run, highest_id;
static uint64_t clocks_when_charged[MOST_EVENTS];

static uint64_t now(void)
{
    return scratch_read(SCRATCH_CLOCK);
}

static void charge_last_to_run(void)
{
    uint64_t *costs = threads[last_to_run].costs;

    for (size_t event = 0; event < program.event_count; event++) {
        uint64_t clock = event ? tracker.settings.totals[event] : now();
        if (costs)
            costs[event] += clock - clocks_when_charged[event];
        clocks_when_charged[event] = clock;
    }
}

static void forget_thread(ThreadId id)
{
    if (!threads[id].number)
        return;
    host_free(threads[id].costs);
    threads[id] = (Thread){0};
}

// The frames that were opened while instrumentation was off are adopted.
static void start_from_stack_trace(ThreadId id)
{
    static Addr ips[MOST_ADOPTED_FRAMES], sps[MOST_ADOPTED_FRAMES];
    UInt depth = threads[id].has_run ? MOST_ADOPTED_FRAMES : 1;

    depth = VG_(get_StackTrace)(id, ips, depth, sps, NULL, 0);
    while (depth > 1 && !code_map_find_known(ips[depth - 1])) // The unwinder overshot.
        depth--;
    const Function *root = code_map_find(ips[depth - 1])->function;
    tracker_start_thread(&tracker, threads[id].number, root, now());

    // The trace gives the last byte of each call.
    for (UInt caller = depth - 1; caller > 0; caller--)
        tracker_adopt_frame(&tracker, code_map_find(ips[caller - 1])->function,
                            sps[caller] - RETURN_ADDRESS_SIZE, ips[caller] + 1, now());
}

static void call_handler(ThreadId id)
{
    Addr sp = VG_(get_SP)(id), restorer = instruction_return_address(id, sp);
    const Site *site = program_site(&program, &(Site){restorer, .position = code_map_position(0)});

    on_call(site, VG_(get_IP)(id), sp - UNPUSHED_BYTES, now());
}

// The last thread to run may have been stopped between the call of a PLT entry and its jump.
static void complete_plt_call(void)
{
    const Site *site = (const Site *)scratch_read(SCRATCH_PLT_CALL);

    if (!site)
        return;
    scratch_write(SCRATCH_PLT_CALL, 0);
    tracker_call_passage(&tracker, site, VG_(get_SP)(last_to_run) - UNPUSHED_BYTES);
}

void threads_run(ThreadId id)
{
    Thread *thread = &threads[id];

    complete_plt_call();
    if (id != last_to_run || !thread->number)
        charge_last_to_run();
    last_to_run = id;
    if (!thread->number) {
        thread->costs = host_alloc(program.event_count * sizeof *thread->costs);
        thread->number = ++last_number;
        highest_id = (ThreadId)max_u64(highest_id, id);
        named_regions_adopt_thread(id, thread->number);
    }
    if (!region_is_instrumenting()) {
        tracker_end_all(&tracker, now());
        *thread = (Thread){thread->number, .has_run = true, .costs = thread->costs};
        return;
    }
    lines_switch_thread(thread->number);
    if (!tracker_switch_thread(&tracker, thread->number, now()))
        start_from_stack_trace(id);
    thread->has_run = true;
    if (thread->is_entering_handler) {
        thread->is_entering_handler = false;
        call_handler(id);
    }
}

void threads_before_signal(ThreadId id)
{
    threads_run(id);
    if (!tracker.running)
        return;
    tracker_interrupt(&tracker, VG_(get_IP)(id), VG_(get_SP)(id));
    threads[id].is_entering_handler = true;
}

static void after_handler(ThreadId id, Int signal UNUSED)
{
    threads_run(id);
    if (tracker.running)
        on_any_return(VG_(get_IP)(id), VG_(get_SP)(id), now());
}

static void end_thread(ThreadId id)
{
    complete_plt_call();
    if (threads[id].number)
        tracker_end_thread(&tracker, threads[id].number, now());
    forget_thread(id);
}

void threads_keep_only(ThreadId survivor)
{
    tracker_end_other_threads(&tracker, threads[survivor].number, now());
    for (ThreadId id = 1; id <= highest_id; id++)
        if (id != survivor)
            forget_thread(id);
}

bool threads_has_started(ThreadId id)
{
    return threads[id].number;
}

void threads_zero_costs(void)
{
    charge_last_to_run();
    for (ThreadId id = 1; id <= highest_id; id++)
        if (threads[id].costs)
            VG_(memset)(threads[id].costs, 0, program.event_count * sizeof(uint64_t));
}

void threads_visit(ThreadVisitor *visit, void *context)
{
    ThreadId interrupted = last_to_run;

    charge_last_to_run();
    for (ThreadId id = 1; id <= highest_id; id++) {
        if (threads[id].number) {
            threads_run(id);
            visit(id, threads[id].costs, context);
        }
    }
    if (threads[interrupted].number)
        threads_run(interrupted);
}

Link *threads_call_being_watched(void)
{
    if (!VG_(in_generated_code) || !tracker.running)
        return NULL;
    ThreadId id = VG_(get_running_tid)();
    const Frame *top = tracker.running->top;
    const Code *code = code_map_find(VG_(get_IP)(id));
    bool is_at_entry =
        top->sp == VG_(get_SP)(id) - UNPUSHED_BYTES && code->start == VG_(get_IP)(id);

    return is_at_entry && code->function == top->node->function ? top->link : NULL;
}

void threads_init(void)
{
    threads = thread_table_new(sizeof *threads);
    VG_(track_post_deliver_signal)(after_handler);
    VG_(track_pre_thread_ll_exit)(end_thread);
}
