#include "memcheck-lite/state/stack.h"

#include "memcheck-lite/state/memory.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/values.h"

enum {
    MAIN_THREAD = 1,
    RED_ZONE = VG_STACK_REDZONE_SZB,

    // Off a thread's own stack, a longer move is taken for a switch. This is the core's limit.
    LONGEST_FRAME = 2000000,
};

typedef struct {
    ThreadId thread;
    uint64_t lowest, top;
} ThreadStack;

StackBounds stack_bounds;

// Only those whose bounds are known.
static ARRAY(ThreadStack) thread_stacks;

static bool holds(const ThreadStack *stack, uint64_t address)
{
    return stack && stack->lowest <= address && address < stack->top;
}

static ThreadStack *stack_of(ThreadId thread)
{
    ARRAY_FOR_EACH (stack, thread_stacks)
        if (stack->thread == thread)
            return stack;
    return NULL;
}

static void update_hull(void)
{
    uint64_t lowest = UINT64_MAX, top = 0;

    ARRAY_FOR_EACH (stack, thread_stacks) {
        lowest = min_u64(lowest, stack->lowest);
        top = max_u64(top, stack->top);
    }
    stack_bounds.hull_start = lowest;
    stack_bounds.hull_length = top ? top - lowest : 0;
}

// Several stacks may be cut from one mapping.
static void keep_apart(ThreadStack *new)
{
    ARRAY_FOR_EACH (other, thread_stacks) {
        if (holds(new, other->top))
            new->lowest = other->top;
        else if (holds(other, new->top))
            other->lowest = new->top;
    }
}

void stack_start_thread(ThreadId thread)
{
    uint64_t sp = VG_(get_SP)(thread);
    ThreadStack stack = {thread, memory_stack_start(thread, sp), sp};

    if (thread == MAIN_THREAD) {
        stack.lowest = VG_(thread_get_stack_max)(thread) + 1 - VG_(thread_get_stack_size)(thread);
        values_poison(stack.lowest, sp - stack.lowest, NO_ORIGIN);
    }
    if (!stack.lowest)
        return;
    keep_apart(&stack);
    ARRAY_PUSH(thread_stacks, stack);
    update_hull();
}

void stack_enter_thread(ThreadId thread)
{
    static ThreadId running;

    if (thread != running || !stack_bounds.running_top) {
        const ThreadStack *stack = stack_of(thread);
        stack_bounds.running_top = stack ? stack->top : 0;
        running = thread;
    }
}

void stack_end_thread(ThreadId thread)
{
    ThreadStack *stack = stack_of(thread);

    if (stack)
        *stack = thread_stacks.items[--thread_stacks.count];
    stack_bounds.running_top = 0;
    update_hull();
}

void stack_enter_fork_child(ThreadId survivor)
{
    const ThreadStack *stack = stack_of(survivor);

    if (stack)
        thread_stacks.items[0] = *stack;
    thread_stacks.count = stack != NULL;
    update_hull();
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

void stack_moved(uint64_t old_sp, uint64_t new_sp, StackMove move, Origin origin)
{
    uint64_t distance = max_u64(old_sp, new_sp) - min_u64(old_sp, new_sp);

    if (move != MOVE_COMPUTED || distance > LONGEST_FRAME) {
        ThreadId thread = VG_(get_running_tid)();
        const ThreadStack *stack = stack_of(thread);
        if (!holds(stack, old_sp) || !holds(stack, new_sp))
            return;
        if (move == MOVE_SWITCH) { // A coroutine's stack is a local array: live frames lie below.
            stack_end_thread(thread);
            return;
        }
    }
    if (new_sp < old_sp)
        stack_grow(new_sp, distance, origin);
    else
        values_poison(old_sp - RED_ZONE, distance, NO_ORIGIN);
}

bool stack_excuses(uint64_t address)
{
    uint64_t depth = VG_(get_SP)(VG_(get_running_tid)()) - address;

    return depth && settings.least_excused_depth <= depth && depth <= settings.most_excused_depth;
}

// Memory that has never been in a frame is not poisoned, and may be something else than stack.
static bool is_dead(const ThreadStack *stack, uint64_t address)
{
    uint64_t sp = VG_(get_SP)(stack->thread);

    return holds(stack, sp) && address < sp - RED_ZONE && values_bits(address) == ALL_UNDEFINED;
}

// Dead bytes lie below the live ones, so a range that has any starts with one.
uint64_t stack_search_live_length(uint64_t start, uint64_t length)
{
    ARRAY_FOR_EACH (stack, thread_stacks)
        if (holds(stack, start))
            return is_dead(stack, start) ? 0 : length;
    return length;
}
