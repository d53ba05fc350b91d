#include "memcheck-lite/state/stack.h"

#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/guards.h"
#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/range_set.h"
#include "memcheck-lite/state/routine_list.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/thread_extent.h"
#include "memcheck-lite/state/values.h"
#include "plugin/symbols.h"
#include "plugin/thread_slots.h"

// Off a stack with known bounds, a longer move is taken for a switch. This is the core's limit.
enum { LONGEST_FRAME = 2000000 };

// Memory that is dedicated to the stack of one thread.
typedef struct {
    Range range;
    ThreadId thread;

    // Where the thread has left it for another stack, which may be an array in one of its frames.
    // Zero while the thread is at home.
    uint64_t left_at;
} Home;

typedef struct {
    Home *home;              // NULL if the program has supplied the stack.
    Coroutine coroutine;     // Empty while the thread is at home.
    uint64_t interrupted_at; // The stack pointer, while a signal is being delivered.
} Thread;

StackBounds stack_bounds;

static bool is_plain = true;
static RangeSet homes;
static Thread *threads;
static ThreadId running_thread;
static Thread *running;

StackMove stack_kind_of_load(Addr ip)
{
    static const char *const switchers[] = {STACK_SWITCHERS};

    for (size_t i = 0; i < COUNT_OF(switchers); i++)
        if (VG_(string_match)(switchers[i], symbols_function_name(ip)->text))
            return MOVE_SWITCH;
    return MOVE_LOADED;
}

bool stack_is_plain(void)
{
    return is_plain;
}

static void stop_being_plain(void)
{
    if (is_plain) {
        is_plain = false;
        memory_discard_translations();
    }
}

void stack_note_fence(uint64_t start, uint64_t length)
{
    if (range_set_find(&homes, start, length))
        stop_being_plain();
}

static bool is_on(const Home *home, uint64_t sp)
{
    return home && range_holds(home->range, sp);
}

static bool is_at_home(const Home *home, uint64_t sp)
{
    return is_on(home, sp) && !home->left_at;
}

// The hull never shrinks: the library keeps the stacks of finished threads for new ones.
static void widen_hull(Range range)
{
    if (stack_bounds.hull_length) {
        range.start = min_u64(range.start, stack_bounds.hull_start);
        range.end = max_u64(range.end, stack_bounds.hull_start + stack_bounds.hull_length);
    }
    stack_bounds.hull_start = range.start;
    stack_bounds.hull_length = range.end - range.start;
}

static void settle(ThreadId thread, Range range)
{
    Home *home = threads[thread].home = range_set_add(&homes, range, sizeof *home);

    home->thread = thread;
    if (fences_exist() && !shadow_allows(&shadow, range.start, range.end - range.start))
        stop_being_plain();
    if (settings.checks_definedness) {
        values_poison_sparsely(range.start, VG_(get_SP)(thread) - range.start);
        widen_hull(range);
    }
}

void stack_start_thread(ThreadId thread)
{
    ThreadExtent extent = thread_extent(thread);
    Range range = extent.range;

    if (!threads)
        running = threads = thread_table_new(sizeof *threads);
    // A bare clone shares its parent's thread pointer, and so seems to have the parent's stack.
    if (range_set_find(&homes, range.start, range.end - range.start))
        return;
    if (extent.is_dedicated)
        settle(thread, range);
    else
        coroutines_declare(range);
}

void stack_end_thread(ThreadId thread)
{
    if (threads[thread].home)
        range_set_remove(&homes, threads[thread].home);
    threads[thread] = (Thread){0};
    if (thread == running_thread)
        running = &threads[running_thread = VG_INVALID_THREADID];
}

void stack_enter_fork_child(ThreadId survivor)
{
    for (ThreadId thread = 1; thread < VG_N_THREADS; thread++)
        if (thread != survivor)
            stack_end_thread(thread);
}

// The top of the new frame was red zone. That keeps its contents, but is this frame's from now on.
void stack_grow(uint64_t new_sp, uint64_t length, Origin origin)
{
    values_poison(new_sp - RED_ZONE, length, NO_ORIGIN);
    if (origin)
        values_set_origin(new_sp - RED_ZONE, length + RED_ZONE, origin);
}

void stack_renew_red_zone(uint64_t start, uint64_t length, Addr next)
{
    values_poison(start, length, origin_of_frame(next));
}

static void resize_frames(uint64_t old_sp, uint64_t new_sp, Origin origin)
{
    if (!settings.checks_definedness)
        return;
    if (new_sp < old_sp)
        stack_grow(new_sp, old_sp - new_sp, origin);
    else
        values_poison(old_sp - RED_ZONE, new_sp - old_sp, NO_ORIGIN);
}

// Among a thread's frames, nothing but a declaration tells where a stack starts.
static Coroutine coroutine_at(uint64_t sp)
{
    Coroutine stack = coroutines_find(sp);

    return stack.is_declared || !range_set_find(&homes, sp, 1) ? stack : (Coroutine){0};
}

static void leave(Home *home, uint64_t sp)
{
    if (is_at_home(home, sp)) {
        home->left_at = sp;
        return;
    }
    if (is_on(home, sp))
        home->left_at = min_u64(home->left_at, sp);
    if (settings.checks_definedness)
        guards_suspend(coroutine_at(sp), sp);
}

static void publish_bounds(void)
{
    Range range =
        running->home && !running->home->left_at ? running->home->range : running->coroutine.range;

    stack_bounds.running_lowest = range.start;
    stack_bounds.running_top = range.end;
}

static void arrive(Home *home, uint64_t sp)
{
    // A switch pops a little of what it has pushed. Any array with a stack in it lies higher.
    enum { LONGEST_POP = 256 };

    if (is_on(home, sp) && sp <= home->left_at + LONGEST_POP)
        home->left_at = 0;
    if (is_at_home(home, sp)) {
        running->coroutine = (Coroutine){0};
    } else {
        stop_being_plain();
        if (home && !home->left_at) // It has left unseen, so any of its frames may be alive.
            home->left_at = home->range.start;
        guards_resume(sp);
        if (!range_holds(running->coroutine.range, sp))
            running->coroutine = coroutine_at(sp);
    }
    publish_bounds();
}

void stack_before_signal(ThreadId thread)
{
    if (!threads[thread].interrupted_at)
        threads[thread].interrupted_at = VG_(get_SP)(thread);
}

static void follow_signal(uint64_t old_sp, uint64_t new_sp)
{
    uint64_t start = VG_(thread_get_altstack_min)(running_thread);
    Range alternate = {start, start + VG_(thread_get_altstack_size)(running_thread)};

    if (range_holds(alternate, new_sp) && !range_holds(alternate, old_sp)) {
        leave(running->home, old_sp);
        coroutines_declare(alternate);
        running->coroutine = (Coroutine){0};
    }
}

void stack_enter_thread(ThreadId thread)
{
    uint64_t sp = VG_(get_SP)(thread);

    if (thread != running_thread && running->coroutine.range.end)
        leave(running->home, VG_(get_SP)(running_thread));
    running = &threads[running_thread = thread];
    if (running->interrupted_at)
        follow_signal(running->interrupted_at, sp);
    running->interrupted_at = 0;
    arrive(running->home, sp);
}

// Whether SP points into a declared array among the frames of HOME, which are alive from LOWEST up.
static bool is_in_local_array(const Home *home, uint64_t lowest, uint64_t sp)
{
    Coroutine stack = is_on(home, sp) ? coroutines_find(sp) : (Coroutine){0};

    return stack.is_declared && stack.range.start >= lowest;
}

static bool stays_on_stack(const Home *home, uint64_t old_sp, uint64_t new_sp, StackMove move)
{
    uint64_t distance = max_u64(old_sp, new_sp) - min_u64(old_sp, new_sp);

    if (move == MOVE_SWITCH)
        return false;
    if (move == MOVE_COMPUTED && distance <= LONGEST_FRAME)
        return true;
    if (is_at_home(home, old_sp))
        return is_on(home, new_sp) && !is_in_local_array(home, old_sp, new_sp);
    return running->coroutine.is_declared && range_holds(running->coroutine.range, old_sp) &&
           range_holds(running->coroutine.range, new_sp);
}

// As siglongjmp does from a handler's stack.
static bool jumps_home(const Home *home, uint64_t old_sp, uint64_t new_sp)
{
    return is_on(home, new_sp) && !is_in_local_array(home, home->left_at, new_sp) &&
           (!is_on(home, old_sp) || is_in_local_array(home, home->left_at, old_sp));
}

void stack_moved(uint64_t old_sp, uint64_t new_sp, StackMove move, Origin origin)
{
    Home *home = running->home;

    if (USUALLY(stays_on_stack(home, old_sp, new_sp, move))) {
        resize_frames(old_sp, new_sp, origin);
        return;
    }
    // Within a block or mapping of unknown layout, only a function's name tells of a switch.
    if (move == MOVE_SWITCH || !range_holds(running->coroutine.range, new_sp))
        leave(home, old_sp);
    if (move != MOVE_SWITCH && jumps_home(home, old_sp, new_sp)) {
        if (home->left_at > home->range.start && home->left_at < new_sp)
            resize_frames(home->left_at, new_sp, NO_ORIGIN);
        home->left_at = 0;
    }
    running->coroutine = (Coroutine){0};
    arrive(home, new_sp);
}

bool stack_excuses(uint64_t address)
{
    uint64_t depth = VG_(get_SP)(VG_(get_running_tid)()) - address;

    return depth && settings.least_excused_depth <= depth && depth <= settings.most_excused_depth;
}

// What the program uses rightly below the stack pointer is no stack, and nor is anything lower.
static bool is_dead_in_coroutine(uint64_t sp, uint64_t start, uint64_t length)
{
    if (start >= sp - RED_ZONE)
        return false;
    if (coroutines_had_frame_at(running->coroutine, sp - RED_ZONE, start))
        return true;
    running->coroutine.range.start = min_u64(start + length, sp - RED_ZONE);
    publish_bounds();
    return false;
}

// From another stack, a range that reaches the live frames saves or restores the stack.
static bool is_dead_at_home(const Home *home, uint64_t start, uint64_t length)
{
    uint64_t sp = VG_(get_SP)(home->thread);

    if (home->left_at) {
        sp = is_on(home, sp) ? min_u64(sp, home->left_at) : home->left_at;
        if (start + length > sp)
            return false;
    }
    return is_on(home, sp) && start < sp - RED_ZONE && values_bits(start) == ALL_UNDEFINED;
}

// Dead bytes lie below the live ones, so a range that has any starts with one.
uint64_t stack_search_live_length(uint64_t start, uint64_t length)
{
    const Home *home = running->home;

    if (!settings.checks_definedness)
        return length;
    if (range_holds(running->coroutine.range, start)) {
        uint64_t sp = VG_(get_SP)(running_thread);
        if (range_holds(running->coroutine.range, sp))
            return is_dead_in_coroutine(sp, start, length) ? 0 : length;
    }
    if (!is_on(home, start))
        home = range_set_find(&homes, start, 1);
    return home && is_dead_at_home(home, start, length) ? 0 : length;
}
