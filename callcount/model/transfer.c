// What a jump or an unexpected return means. First the stack pointer tells in which frame of which
// stack control has landed; then the target tells whether a function is entered from there.
#include "callcount/model/tracker.h"

// How far below a frame's start the stack pointer is taken to be in that frame, when there is
// nothing else to go by. A jump that enters a function has at most pushed a few words first.
enum { PLAUSIBLE_FRAME_SIZE = 4096, PLAUSIBLE_PUSHES_SIZE = 256 };

// How far above the top frame of its stack a long jump usually lands.
enum { USUAL_JUMP_HEIGHT = 1024 };

static bool is_to_function(const Transfer *transfer)
{
    return transfer->code->kind == CODE_FUNCTION;
}

static bool is_to_entry(const Transfer *transfer)
{
    return is_to_function(transfer) && transfer->target == transfer->code->start;
}

static bool is_to_function_of(const Transfer *transfer, const Frame *frame)
{
    return transfer->code->function == frame->node->function;
}

static bool is_near(const Transfer *transfer, const Frame *frame)
{
    return frame->sp - transfer->sp <=
           (is_to_entry(transfer) ? PLAUSIBLE_PUSHES_SIZE : PLAUSIBLE_FRAME_SIZE);
}

static void enter(Tracker *tracker, const Transfer *transfer, const Site *site,
                  uint64_t return_address)
{
    Stack *stack = tracker->running;
    uint64_t entry = transfer->target == transfer->code->start ? transfer->target : 0;
    Link *link = tracker_link(tracker, site, transfer->code->function, entry);

    link->calls += tracker->call_weight;
    if (transfer->kind != BY_CALL &&
        frame_ends_with(stack->top, transfer->sp,
                        return_address ? return_address : stack->top->return_address)) {
        stack_push_tail_call(stack, link, transfer->clock);
    } else {
        stack_make_room(stack);
        stack_push_call(stack, link, transfer->sp, return_address, transfer->clock);
    }
}

// Hand-written code, and a cold part that nothing marks as one, jump back to where they came from.
static bool jump_back(Stack *stack, const Transfer *transfer)
{
    for (Frame *frame = stack->top; frame != stack->root; frame--) {
        bool was_jumped_to = frame->sp == frame[-1].sp || !frame->return_address;
        if (!was_jumped_to)
            break;
        if (is_to_function_of(transfer, frame - 1)) {
            stack_pop_to(stack, frame - 1, transfer->clock);
            return true;
        }
    }
    return false;
}

// The call belongs to the site at which the passage began.
static void leave_passage(Tracker *tracker, const Transfer *transfer)
{
    Stack *stack = tracker->running;
    Frame passage = *stack->top;

    if (is_to_entry(transfer) || transfer->code->kind == CODE_UNKNOWN ||
        (is_to_function(transfer) && !is_to_function_of(transfer, &passage))) {
        stack->top--;
        enter(tracker, transfer, passage.site, passage.return_address);
    } else if (is_to_function(transfer) && stack->top[-1].sp == passage.sp) {
        stack->top--; // A jump table by way of a retpoline.
    }
}

static void move_on_from_top(Tracker *tracker, const Transfer *transfer)
{
    Stack *stack = tracker->running;
    const Frame *top = stack->top;
    bool is_at_frame_start = transfer->sp == top->sp;

    if (is_at_frame_start && !top->link) {
        leave_passage(tracker, transfer);
    } else if (is_at_frame_start && transfer->code->kind == CODE_STUB) {
        stack_make_room(stack);
        stack_push_passage(stack, transfer->site, transfer->sp, stack->top->return_address);
    } else if (!is_to_function(transfer) || is_to_function_of(transfer, top)) {
        return;
    } else if (is_to_entry(transfer)) {
        enter(tracker, transfer, transfer->site, 0);
    } else if (!jump_back(stack, transfer)) {
        if (transfer->kind == BY_DIRECT_JUMP || is_at_frame_start)
            enter(tracker, transfer, transfer->site, 0);
        else // The function was running all along, but not on this stack as we know it.
            tracker_adopt_frame(tracker, transfer->code->function, transfer->sp, 0,
                                transfer->clock);
    }
}

static bool stays_in_top_frame(const Stack *stack, const Transfer *transfer)
{
    const Frame *top = stack->top;

    if (transfer->sp > top->sp)
        return false;
    if (transfer->kind == BY_DIRECT_JUMP || is_to_function_of(transfer, top))
        return true;
    bool may_resume_a_frame = is_to_function(transfer) && !is_to_entry(transfer);
    return !may_resume_a_frame && (is_near(transfer, top) || top == stack->root);
}

// FRAME is not the top one. Frames do not lie in order of address when a handler has its own
// stack, or a coroutine's stack is a local array, so the stack pointer alone is not enough.
static bool lands_in(const Stack *stack, const Frame *frame, const Transfer *transfer)
{
    const Frame *callee = frame + 1;
    uint64_t sp = transfer->sp;

    if (frame->sp == callee->sp)
        return false;
    // With no return address above it, a local array that a coroutine starts on may end just there.
    if (HAS_LINK_REGISTER && is_to_entry(transfer) && sp == frame->sp)
        return false;
    if (sp == frame->sp || sp - RETURN_ADDRESS_SIZE == callee->sp)
        return true;
    if (sp > frame->sp || sp <= callee->sp || is_to_entry(transfer))
        return false;
    return is_to_function(transfer) ? is_to_function_of(transfer, frame) : frame != stack->root;
}

static const Frame *find_landing(const Stack *stack, const Transfer *transfer)
{
    if (is_to_function_of(transfer, stack->top) && is_near(transfer, stack->top))
        return stack->top;
    for (const Frame *callee = stack->top; callee != stack->root; callee--)
        if (lands_in(stack, callee - 1, transfer))
            return callee - 1;
    return NULL;
}

static void land(Tracker *tracker, const Frame *frame, const Transfer *transfer)
{
    Stack *stack = tracker->running;
    bool is_return =
        frame != stack->top && frame_returns_to(frame + 1, transfer->target, transfer->sp);

    stack_pop_to(stack, frame, transfer->clock);
    if (!is_return)
        move_on_from_top(tracker, transfer);
}

static void resume(Tracker *tracker, Stack *stack, uint64_t clock)
{
    stack = coroutines_take(&tracker->coroutines, stack);
    stack->resumed_at = stack->top->sp;
    stack_resume(stack, clock);
    tracker_switch_stack(tracker, stack, clock);
}

// The usual switch returns from the call by which the other coroutine was suspended.
static bool return_to_coroutine(Tracker *tracker, const Transfer *transfer)
{
    Stack *stack = coroutines_find(&tracker->coroutines, transfer->sp - RETURN_ADDRESS_SIZE);

    if (!stack || stack->top->return_address != transfer->target)
        return false;
    resume(tracker, stack, transfer->clock);
    stack_return(tracker->running, transfer->clock);
    return true;
}

// The running stack was resumed in place of MEANT, and has since returned from the frames above
// RETURNING. It gets them back, because it will be resumed in them again.
static void reopen_frames(Tracker *tracker, const Stack *meant, const Frame *returning,
                          uint64_t clock)
{
    Stack *mistaken = tracker->running;

    if (mistaken->top->sp != returning->sp)
        return;
    for (const Frame *frame = returning + 1; frame <= meant->top; frame++) {
        if (!frame->link)
            continue;
        Link *link = tracker_link(tracker, frame->link->site, frame->node->function, 0);
        stack_make_room(mistaken);
        stack_push_call(mistaken, link, frame->sp, frame->return_address, clock);
    }
}

static bool return_to_mistaken_coroutine(Tracker *tracker, const Transfer *transfer)
{
    size_t depth;
    Stack *stack = coroutines_find_instead(&tracker->coroutines, tracker->running, transfer->target,
                                           transfer->sp, &depth);

    if (!stack)
        return false;
    reopen_frames(tracker, stack, stack->root + depth, transfer->clock);
    resume(tracker, stack, transfer->clock);
    stack_pop_to(tracker->running, tracker->running->root + depth, transfer->clock);
    stack_return(tracker->running, transfer->clock);
    return true;
}

// The stack may be a dead one, in memory that another now uses, so the function has to fit too.
static bool jump_into(Tracker *tracker, Stack *stack, const Transfer *transfer)
{
    const Frame *frame = stack ? find_landing(stack, transfer) : NULL;

    if (!frame || (is_to_function(transfer) && !is_to_function_of(transfer, frame)))
        return false;
    ptrdiff_t depth = frame - stack->root;
    resume(tracker, stack, transfer->clock);
    land(tracker, tracker->running->root + depth, transfer);
    return true;
}

// A switch by longjmp or setcontext may land in any frame of the other coroutine. Looking just
// below the landing first keeps the time of a switch independent of the number of coroutines.
static bool jump_into_coroutine(Tracker *tracker, const Transfer *transfer)
{
    const Coroutines *coroutines = &tracker->coroutines;

    for (uint64_t height = 0; height <= USUAL_JUMP_HEIGHT; height += RETURN_ADDRESS_SIZE)
        if (jump_into(tracker, coroutines_find(coroutines, transfer->sp - height), transfer))
            return true;
    MAP_FOR_EACH (place, coroutines->by_sp)
        if (jump_into(tracker, coroutines_find(coroutines, place->first), transfer))
            return true;
    return false;
}

static void start_coroutine(Tracker *tracker, const Function *root, uint64_t clock)
{
    tracker_switch_stack(tracker, tracker_new_stack(tracker, root, clock), clock);
}

// Returns false if there is no sign that the stack has changed.
static bool change_stack(Tracker *tracker, const Transfer *transfer)
{
    if (transfer->kind == BY_DIRECT_JUMP)
        return false;
    if (is_to_entry(transfer)) {
        start_coroutine(tracker, tracker->settings.coroutine_root, transfer->clock);
        enter(tracker, transfer, &tracker->no_site, 0);
        return true;
    }
    if (jump_into_coroutine(tracker, transfer))
        return true;
    if (is_to_function(transfer))
        start_coroutine(tracker, transfer->code->function, transfer->clock);
    return is_to_function(transfer);
}

// Returns false if control is still in the top frame.
static bool leave_top_frame(Tracker *tracker, const Transfer *transfer)
{
    if (frame_returns_to(tracker->running->top, transfer->target, transfer->sp)) {
        stack_return(tracker->running, transfer->clock);
        return true;
    }
    if (return_to_coroutine(tracker, transfer))
        return true;
    if (transfer->kind == BY_RETURN && return_to_mistaken_coroutine(tracker, transfer))
        return true;
    if (stays_in_top_frame(tracker->running, transfer))
        return false;
    const Frame *frame = find_landing(tracker->running, transfer);
    if (!frame)
        return change_stack(tracker, transfer);
    land(tracker, frame, transfer);
    return true;
}

void tracker_transfer(Tracker *tracker, const Transfer *transfer)
{
    if (transfer->kind == BY_CALL && transfer->code->kind == CODE_STUB)
        tracker_call_passage(tracker, transfer->site, transfer->sp);
    else if (transfer->kind == BY_CALL)
        enter(tracker, transfer, transfer->site, transfer->site->next_address);
    else if (transfer->sp == tracker->running->top->sp || !leave_top_frame(tracker, transfer))
        move_on_from_top(tracker, transfer);
}

void tracker_redirect(Tracker *tracker, const Transfer *transfer)
{
    Stack *stack = tracker->running;
    Frame entered = *stack->top;

    if (entered.sp != transfer->sp || !entered.link || entered.link->calls < tracker->call_weight) {
        tracker_transfer(tracker, transfer);
        return;
    }
    entered.link->calls -= tracker->call_weight;
    stack_pop_to(stack, stack->top - 1, transfer->clock);
    enter(tracker, transfer, entered.link->site, entered.return_address);
}
