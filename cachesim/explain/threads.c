#include "cachesim/explain/threads.h"

#include "base/architecture.h"
#include "base/text.h"
#include "cachesim/explain/call_sites.h"
#include "cachesim/explain/locator.h"
#include "plugin/cache_options.h"
#include "plugin/core_private.h"
#include "plugin/simulation/simulation.h"
#include "plugin/simulation/trace.h"
#include "plugin/thread_slots.h"

typedef struct {
    Addr start, end;
} Stack;

typedef struct {
    Addr address;
    SharingThread *sender; // NULL once it has been received.
    uint32_t mark;         // From sharing_signal.
    uint32_t count;        // Of its thread's signals so far.
} Signal;

typedef struct {
    SharingThread *model; // NULL once it has ended.
    Stack stack;          // Empty until it runs.
    Addr handle;          // Its pthread_t, once pthread_create has returned.
    bool is_joinable;     // Whether a join of it would be noticed.
    bool is_creating, is_in_allocator, leads_team;
    Addr sleeps_on, last_slept_on; // Never a mutex.
    Addr mutex_of_condition;
    Signal signal; // Its latest.

    SharingThread *joined; // By the call in progress.
    struct {
        SharingThread *model;
        ThreadId id;
        Stack stack; // If it has ended already.
    } child;         // Of the call in progress.
    ThreadId parent;
} Thread;

static Sharing *sharing;
static Thread *threads; // By ThreadId.
static ThreadId last_id;
static Map by_handle;
static SharingThread *writing; // The running thread, unless its writes do not matter now.

Sharing *threads_sharing(void)
{
    return sharing;
}

static void observe_write(const Probe *probe, uint64_t address)
{
    if (writing)
        sharing_write(writing, address, probe->size, probe->instruction);
}

// Writes that are still in the trace were made under the old choice.
static void choose_writer(const Thread *thread)
{
    if (!sharing)
        return;
    trace_drain();
    writing = sharing_is_possible(sharing) && !thread->is_in_allocator ? thread->model : NULL;
}

static const Data *stack_at(Addr address)
{
    for (const Thread *thread = threads; thread <= threads + last_id; thread++) {
        if (!thread->model || address < thread->stack.start || address >= thread->stack.end)
            continue;
        uint32_t number = thread->model->life.number;
        if (number > SHARING_LAST_NAMED_THREAD)
            return data_named("stack", "a later thread");

        char *name = text_join("thread ", text_decimal(number).text, NULL);
        const Data *data = data_named("stack", name);
        host_free(name);
        return data;
    }
    return data_named("other", "other");
}

static SharedObject locate(uint64_t address)
{
    Addr start;
    const Data *data = locator_find_named(address, &start);

    if (locator_is_of_runtime(address, data))
        return (SharedObject){0};
    return data ? (SharedObject){data, start} : (SharedObject){.data = stack_at(address)};
}

static const void *name_source(uint64_t instruction)
{
    return call_sites_name_write(instruction);
}

static void unmap(Addr start, SizeT size)
{
    sharing_release(sharing, start, size);
}

// The core takes a stack to reach down to the start of its mapping, which may be the whole heap.
static Stack stack_of(ThreadId id)
{
    Addr end = VG_(thread_get_stack_max)(id) + 1, start = end - VG_(thread_get_stack_size)(id);
    Addr object;

    return (Stack){locator_find_named(VG_(get_SP)(id), &object) ? object : start, end};
}

// Nothing tells how far the data above a handle reaches, but the end of its mapping.
static Addr end_of_local_data(Addr handle)
{
    const NSegment *mapping = LOCAL_DATA_FOLLOWS_HANDLE ? VG_(am_find_nsegment)(handle) : NULL;
    Addr object;

    if (mapping && !locator_find_named(handle, &object))
        return mapping->end + 1;
    return align_up(handle + 1, VKI_PAGE_SIZE);
}

// The next thread may get the stack, and with it the thread-local data beside the handle.
static void release_stack(Stack stack, Addr handle)
{
    enum { LARGEST_LOCAL_DATA = 64 << 20 };

    if (!stack.end)
        return;
    if (handle - stack.end < LARGEST_LOCAL_DATA || handle - stack.start < stack.end - stack.start)
        stack.end = max_u64(stack.end, end_of_local_data(handle));
    sharing_release(sharing, stack.start, stack.end - stack.start);
}

// Without symbols no join is seen. To count such a thread as alive for good would raise false
// alarms, so its creator is taken to join it as it ends.
static void end_thread(ThreadId id)
{
    Thread *thread = &threads[id], *parent = &threads[thread->parent];
    SharingThread *model = thread->model;

    if (!model)
        return;
    sharing_end_thread(model);
    release_stack(thread->stack, thread->handle);
    if (parent->child.model == model)
        parent->child.stack = thread->stack;
    if ((!thread->is_joinable || !thread->stack.end) && parent->model)
        sharing_join_thread(parent->model, model);
    thread->model = writing = NULL;
}

static void begin_search(ThreadId first)
{
    sharing = sharing_new(cache_options.d1.line_size, locate, name_source);
    threads[first].model = sharing_create_thread(sharing, NULL);
    threads[first].stack = stack_of(first);
    VG_(track_pre_thread_ll_exit)(end_thread);
    VG_(track_die_mem_munmap)(unmap);
    simulation_observe_writes(observe_write);
}

void threads_create(ThreadId parent, ThreadId child)
{
    last_id = (ThreadId)max_u64(last_id, child);
    if (parent == VG_INVALID_THREADID)
        return;
    if (!sharing)
        begin_search(parent);

    Thread *creator = &threads[parent];
    threads[child] = (Thread){sharing_create_thread(sharing, creator->model),
                              .is_joinable = creator->is_creating, .parent = parent};
    threads[child].model->life.is_in_team = creator->leads_team;
    creator->child.model = threads[child].model;
    creator->child.id = child;
    creator->child.stack = (Stack){0};
}

void threads_run(ThreadId thread)
{
    threads[thread].sleeps_on = 0;
    if (sharing && !threads[thread].stack.end)
        threads[thread].stack = stack_of(thread);
    choose_writer(&threads[thread]);
}

void threads_keep_only(ThreadId survivor)
{
    if (!sharing)
        return;
    sharing_keep_only(threads[survivor].model);
    for (ThreadId id = 0; id <= last_id; id++)
        if (id != survivor)
            threads[id] = (Thread){0};
    map_free(&by_handle);
    choose_writer(&threads[survivor]);
}

void threads_enter_allocator(ThreadId thread)
{
    threads[thread].is_in_allocator = true;
    choose_writer(&threads[thread]);
}

void threads_leave_allocator(ThreadId thread)
{
    threads[thread].is_in_allocator = false;
    choose_writer(&threads[thread]);
}

void threads_allocate(ThreadId thread, Addr start, SizeT size)
{
    if (sharing)
        sharing_allocate(threads[thread].model, start, size);
}

void threads_begin_creation(ThreadId id)
{
    threads[id].is_creating = true;
    threads[id].child.model = NULL;
}

void threads_end_creation(ThreadId id, Addr destination)
{
    Thread *creator = &threads[id], *child = &threads[creator->child.id];

    creator->is_creating = false;
    if (!destination || !creator->child.model ||
        !VG_(am_is_valid_for_client)(destination, sizeof(Addr), VKI_PROT_READ))
        return;
    trace_drain();
    Addr handle = *(const Addr *)destination;
    map_put(&by_handle, handle, 0, creator->child.model);
    if (child->model == creator->child.model)
        child->handle = handle;
    else
        release_stack(creator->child.stack, handle);
    choose_writer(creator);
}

static bool is_being_created(const Thread *thread)
{
    const Thread *creator = &threads[thread->parent];

    return creator->model && creator->is_creating && creator->child.model == thread->model;
}

// A child that ran to its end at once would leave its creator nothing to wait for, and the
// hand-over would go unseen. The limit is for a creation that waits for the child.
void threads_let_creator_go_first(ThreadId id)
{
    enum { MOST_MILLISECONDS = 200 };

    if (!is_being_created(&threads[id]))
        return;
    UInt start = VG_(read_millisecond_timer)();
    do
        VG_(vg_yield)();
    while (is_being_created(&threads[id]) &&
           VG_(read_millisecond_timer)() - start < MOST_MILLISECONDS);
}

// By the time that a join returns, its handle may be another thread's.
void threads_begin_join(ThreadId id, Addr handle)
{
    threads[id].joined = map_get(&by_handle, handle, 0);
}

void threads_end_join(ThreadId id)
{
    Thread *thread = &threads[id];

    if (!thread->joined)
        return;
    trace_drain();
    sharing_join_thread(thread->model, thread->joined);
    choose_writer(thread);
}

void threads_finish_work(ThreadId id)
{
    if (!sharing)
        return;
    trace_drain();
    sharing_finish_work(threads[id].model);
}

void threads_wait_for_work(ThreadId id)
{
    if (sharing)
        threads[id].model->life.waits_for_work = true;
}

// A thread that goes on signalling is no task that has ended, and its spans would pile up.
void threads_signal(ThreadId id, Addr address)
{
    enum { MOST_SIGNALS = 8 };
    Thread *thread = &threads[id];

    if (!sharing || thread->signal.count == MOST_SIGNALS)
        return;
    trace_drain();
    thread->signal =
        (Signal){address, thread->model, sharing_signal(thread->model), thread->signal.count + 1};
}

void threads_receive(ThreadId id, Addr address)
{
    if (!sharing)
        return;
    SharingThread *model = threads[id].model;
    for (Thread *child = threads; child <= threads + last_id; child++) {
        Signal *signal = &child->signal;
        if (!signal->sender || signal->address != address ||
            signal->sender->life.before.thread != &model->life)
            continue;
        trace_drain();
        sharing_hand_over(model, signal->sender, signal->mark);
        signal->sender = NULL;
    }
}

void threads_await_condition(ThreadId id, Addr mutex)
{
    threads[id].mutex_of_condition = mutex;
}

// Who gets a mutex first is chance. Those of glibc and of Rust sleep on the value 2, but so does
// musl's condition, and now and then one that counts its signals, as Rust's and a newer glibc's do.
static bool is_mutex(const Thread *thread, Addr address, uint32_t value)
{
    enum { CONTENDED = 2, REACH_OF_LOCK_WORD = 8 };

    if (thread->mutex_of_condition)
        return address - thread->mutex_of_condition < REACH_OF_LOCK_WORD;
    return value == CONTENDED && address != thread->last_slept_on;
}

void threads_sleep(ThreadId id, Addr address, uint32_t value)
{
    Thread *thread = &threads[id];

    if (!is_mutex(thread, address, value))
        thread->sleeps_on = thread->last_slept_on = address;
}

void threads_wake(ThreadId id, Addr address)
{
    ThreadId parent = threads[id].parent;

    if (!threads[parent].model || threads[parent].sleeps_on != address)
        return;
    threads_signal(id, address);
    threads_receive(parent, address);
}

void threads_pass_barrier(ThreadId id)
{
    if (!sharing)
        return;
    trace_drain();
    sharing_enter_phase(threads[id].model, threads[id].model->life.phase + 1);
}

// The workers do nothing of the program's between two regions, so their leader speaks for them.
// Regions that a worker starts in turn are not followed.
void threads_lead_team(ThreadId id, bool is_in_region)
{
    Thread *leader = &threads[id];

    if (leader->model && leader->model->life.is_in_team)
        return;
    leader->leads_team = is_in_region;
    threads_pass_barrier(id);
    for (Thread *worker = threads; worker <= threads + last_id; worker++)
        if (worker->model && worker->model->life.is_in_team &&
            worker->model->life.before.thread == &leader->model->life)
            sharing_enter_phase(worker->model, leader->model->life.phase);
}

void threads_start(void)
{
    threads = thread_table_new(sizeof *threads);
}
