#include "callcount/model/stack.h"

// Small, because a program may have thousands of coroutines.
enum { FIRST_CAPACITY = 8 };

static size_t depth_of(const Stack *stack, const Frame *frame)
{
    return (size_t)(frame - stack->root);
}

// All USED frames are in use.
static void resize(Stack *stack, size_t used, size_t capacity)
{
    size_t row = stack->event_count;

    stack->root = host_resize(stack->root, capacity * sizeof(Frame));
    stack->last = stack->root + capacity - 1;
    if (row == 1)
        return;
    stack->simulated = host_resize(stack->simulated, capacity * row * sizeof(uint64_t));
    for (size_t i = used * row; i < capacity * row; i++)
        stack->simulated[i] = 0;
}

Stack *stack_new(Link *root, size_t event_count, uint64_t clock)
{
    Stack *stack = host_alloc(sizeof *stack);

    stack->event_count = event_count;
    resize(stack, 0, FIRST_CAPACITY);
    stack->top = stack->root;
    *stack->top = (Frame){ROOT_SP, .node = root->callee, .link = root, .entered = clock};
    return stack;
}

Stack *stack_copy(const Stack *settled)
{
    Stack *stack = host_alloc(sizeof *stack);
    size_t count = depth_of(settled, settled->top) + 1;

    *stack = (Stack){.time_paused = settled->time_paused,
                     .paused_at = settled->paused_at,
                     .event_count = settled->event_count};
    resize(stack, 0, count + FIRST_CAPACITY);
    for (size_t i = 0; i < count; i++)
        stack->root[i] = settled->root[i];
    stack->top = stack->root + count - 1;
    return stack;
}

void stack_free(Stack *stack)
{
    map_free(&stack->outermost_frames);
    host_free(stack->simulated);
    host_free(stack->root);
    host_free(stack);
}

void stack_make_room(Stack *stack)
{
    size_t used = depth_of(stack, stack->top) + 1;

    if (stack_has_room(stack))
        return;
    resize(stack, used, 2 * used);
    stack->top = stack->root + used - 1;
}

void stack_pause(Stack *stack, uint64_t clock)
{
    stack->paused_at = clock;
}

void stack_resume(Stack *stack, uint64_t clock)
{
    stack->time_paused += clock - stack->paused_at;
}

// A passage may vanish without being popped, so the frame of its function counts for it.
static uint64_t *row_for(const Stack *stack, const Frame *frame)
{
    while (!frame->link)
        frame--;
    return stack->simulated + depth_of(stack, frame) * stack->event_count;
}

void stack_add_simulated(Stack *stack, const uint64_t *counts)
{
    uint64_t *row = row_for(stack, stack->top);

    for (size_t event = 1; event < stack->event_count; event++)
        row[event] += counts[event];
}

static void charge(const Stack *stack, const Frame *frame, uint64_t time)
{
    frame_charge_time(frame, time);
    if (!stack->simulated || !frame->link)
        return;
    uint64_t *row = row_for(stack, frame);
    uint64_t *row_below = frame == stack->root ? NULL : row_for(stack, frame - 1);
    for (size_t event = 1; event < stack->event_count; event++) {
        frame->link->costs[event] += row[event];
        if (row_below)
            row_below[event] += row[event];
        row[event] = 0;
    }
}

void stack_settle(Stack *stack)
{
    uint64_t time = stack->paused_at - stack->time_paused;

    for (Frame *frame = stack->top + 1; frame != stack->root;) {
        charge(stack, --frame, time);
        if (frame->link)
            frame->entered = time;
    }
}

void stack_pop_to(Stack *stack, const Frame *frame, uint64_t clock)
{
    for (; stack->top != frame; stack->top--)
        charge(stack, stack->top, clock - stack->time_paused);
}

void stack_return(Stack *stack, uint64_t clock)
{
    const Frame *caller = stack->top - 1;

    while (frame_ends_with(caller, stack->top->sp, stack->top->return_address))
        caller--;
    stack_pop_to(stack, caller, clock);
}

// Only re-entries may be popped: any other frame stands for a function that is still on the stack.
void stack_push_tail_call(Stack *stack, Link *link, uint64_t clock)
{
    for (const Frame *frame = stack->top; link->is_recursive && frame->sp == stack->top->sp;
         frame--) {
        if (frame->link && frame->node == link->callee) {
            stack_pop_to(stack, frame, clock);
            return;
        }
        if (frame->link && !frame->link->is_recursive)
            break;
    }
    stack_make_room(stack);
    stack_push_call(stack, link, stack->top->sp, stack->top->return_address, clock);
}
