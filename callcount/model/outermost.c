#include "callcount/model/outermost.h"

static uint64_t offset_of(const Stack *stack, const Frame *frame)
{
    return (uint64_t)(frame - stack->root) * sizeof(Frame);
}

// The map holds no NULL, and one less than that lies above every frame.
static void keep_note(Stack *stack, const Function *function, uint64_t offset)
{
    map_put(&stack->outermost_frames, function->id, 0, (void *)(offset + 1));
}

static uint64_t kept_note(const Stack *stack, const Function *function)
{
    return (uint64_t)map_get(&stack->outermost_frames, function->id, 0) - 1;
}

static void start_notes(Outermost *outermost, Stack *stack)
{
    stack->number = ++outermost->last_number;
    map_put(&outermost->stacks, stack->number, 0, stack);
    for (const Frame *frame = stack->top + 1; frame-- != stack->root;)
        keep_note(stack, frame->node->function, offset_of(stack, frame));
}

static OutermostNote *note_about(Outermost *outermost, Stack *stack, const Function *function)
{
    while (outermost->notes.count <= function->id)
        ARRAY_PUSH(outermost->notes, (OutermostNote){.stack_number = UINT64_MAX});
    OutermostNote *note = &outermost->notes.items[function->id];
    if (note->stack_number == stack->number)
        return note;
    Stack *owner = map_get(&outermost->stacks, note->stack_number, 0);
    if (owner)
        keep_note(owner, function, note->offset);
    *note = (OutermostNote){stack->number, kept_note(stack, function)};
    return note;
}

bool outermost_prepare_to_enter(Outermost *outermost, Stack *stack, const Function *function)
{
    if (!stack->number)
        start_notes(outermost, stack);
    OutermostNote *note = note_about(outermost, stack, function);
    if (note->offset <= offset_of(stack, stack->top) &&
        stack->root[note->offset / sizeof(Frame)].node->function == function)
        return true;
    note->offset = offset_of(stack, stack->top + 1);
    return false;
}

void outermost_forget(Outermost *outermost, const Stack *stack)
{
    map_remove(&outermost->stacks, stack->number, 0);
}
