#include "callcount/model/coroutines.h"

// How far above its callee's frame a function is taken to have saved its link register.
enum { FARTHEST_SAVED_LINK = 4096 };

static bool is_same_frame(const Frame *a, const Frame *b)
{
    return a->sp == b->sp && a->return_address == b->return_address && a->node == b->node &&
           a->link == b->link && (a->link || a->site == b->site);
}

static bool is_same_stack(const Stack *a, const Stack *b)
{
    ptrdiff_t depth = a->top - a->root;

    if (depth != b->top - b->root)
        return false;
    while (depth >= 0 && is_same_frame(&a->root[depth], &b->root[depth]))
        depth--;
    return depth < 0;
}

Stack *coroutines_add(Coroutines *coroutines, Stack *stack)
{
    Stack *last = map_get(&coroutines->by_sp, stack->top->sp, 0), *equal = NULL;

    for (Stack **link = &last; *link && !equal;) {
        if (is_same_stack(*link, stack)) {
            equal = *link;
            *link = equal->left_before;
        } else {
            link = &(*link)->left_before;
        }
    }
    if (equal)
        equal->twins++;
    Stack *kept = equal ? equal : stack;
    kept->left_before = last;
    map_put(&coroutines->by_sp, kept->top->sp, 0, kept);
    return equal ? stack : NULL;
}

// FRAME is not the root. With a link register, the top frame may not have saved it at all.
static bool is_in_memory(const Coroutines *coroutines, const Stack *stack, const Frame *frame)
{
    if (!frame->return_address || (HAS_LINK_REGISTER && frame == stack->top))
        return true;
    uint64_t lowest = HAS_LINK_REGISTER ? frame[1].sp : frame->sp;
    uint64_t highest = min_u64(frame->sp, lowest + FARTHEST_SAVED_LINK);
    for (uint64_t address = lowest; address <= highest; address += RETURN_ADDRESS_SIZE)
        if (coroutines->read_word(address) == frame->return_address)
            return true;
    return false;
}

// Stops counting at MOST.
static size_t count_missing(const Coroutines *coroutines, const Stack *stack, size_t most)
{
    size_t missing = 0;

    for (const Frame *frame = stack->top; frame != stack->root && missing < most; frame--)
        missing += !is_in_memory(coroutines, stack, frame);
    return missing;
}

Stack *coroutines_find(const Coroutines *coroutines, uint64_t sp)
{
    Stack *best = map_get(&coroutines->by_sp, sp, 0);
    size_t fewest = SIZE_MAX;

    if (!best || !best->left_before)
        return best;
    for (Stack *stack = best; stack && fewest; stack = stack->left_before) {
        size_t missing = count_missing(coroutines, stack, fewest);
        if (missing < fewest) {
            best = stack;
            fewest = missing;
        }
    }
    return best;
}

Stack *coroutines_find_instead(const Coroutines *coroutines, const Stack *resumed, uint64_t target,
                               uint64_t sp, size_t *depth)
{
    Stack *stack = map_get(&coroutines->by_sp, resumed->resumed_at, 0);

    for (; stack; stack = stack->left_before) {
        for (const Frame *frame = stack->top; frame->sp < sp; frame--) {
            *depth = (size_t)(frame - stack->root);
            if (frame_returns_to(frame, target, sp))
                return stack;
        }
    }
    return NULL;
}

Stack *coroutines_take(Coroutines *coroutines, Stack *stack)
{
    if (stack->twins) {
        stack->twins--;
        stack_settle(stack);
        return stack_copy(stack);
    }
    Stack *last = map_remove(&coroutines->by_sp, stack->top->sp, 0), **link = &last;
    while (*link != stack)
        link = &(*link)->left_before;
    *link = stack->left_before;
    if (last)
        map_put(&coroutines->by_sp, stack->top->sp, 0, last);
    return stack;
}
