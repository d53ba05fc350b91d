#include "callcount/model/stack.h"

// Small, because a program may have thousands of coroutines.
enum { FIRST_CAPACITY = 8 };

static void resize(Stack *stack, size_t depth, size_t capacity)
{
    stack->root = host_resize(stack->root, capacity * sizeof(Frame));
    stack->top = stack->root + depth - 1;
    stack->last = stack->root + capacity - 1;
}

Stack *stack_new(Link *root, uint64_t clock)
{
    Stack *stack = host_alloc(sizeof *stack);

    resize(stack, 1, FIRST_CAPACITY);
    *stack->root = (Frame){ROOT_SP, .node = root->callee, .link = root, .entered = clock};
    return stack;
}

void stack_free(Stack *stack)
{
    host_free(stack->root);
    host_free(stack);
}

void stack_grow(Stack *stack)
{
    size_t depth = (size_t)(stack->top - stack->root) + 1;

    resize(stack, depth, 2 * depth);
}

void stack_pause(Stack *stack, uint64_t clock)
{
    stack->paused_at = clock;
}

void stack_resume(Stack *stack, uint64_t clock)
{
    stack->time_paused += clock - stack->paused_at;
}

void stack_settle(Stack *stack)
{
    uint64_t time = stack->paused_at - stack->time_paused;

    for (Frame *frame = stack->root; frame <= stack->top; frame++) {
        frame_charge(frame, time);
        if (frame->link)
            frame->entered = time;
    }
}
