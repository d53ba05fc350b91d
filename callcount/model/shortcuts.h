// The events that make up nearly all of a run, each in a few instructions.
// Each returns false, having changed nothing, if the event needs the tracker's general functions.
#pragma once

#include "callcount/model/tracker.h"

// NULL unless the link is a recent one and there is room for its frame.
ALWAYS_INLINE Link *shortcut_link(const Tracker *tracker, const Site *site, uint64_t target)
{
    const Stack *stack = tracker->running;
    const RecentLink *recent =
        tracker_find_recent(tracker, recent_key(stack->top->node, site), target, 0);

    return USUALLY(recent && stack_has_room(stack)) ? recent->link : NULL;
}

ALWAYS_INLINE bool shortcut_call(Tracker *tracker, const Site *site, uint64_t target, uint64_t sp,
                                 uint64_t clock)
{
    Stack *stack = tracker->running;
    Link *link = shortcut_link(tracker, site, target);

    if (RARELY(!link))
        return false;
    link->calls += tracker->call_weight;
    stack_push_call(stack, link, sp, site->next_address, clock);
    return true;
}

ALWAYS_INLINE bool shortcut_call_passage(Tracker *tracker, const Site *site, uint64_t sp)
{
    Stack *stack = tracker->running;

    if (RARELY(stack->top->sp == sp || !stack_has_room(stack)))
        return false;
    stack_push_passage(stack, site, sp, site->next_address);
    return true;
}

ALWAYS_INLINE bool shortcut_jump_to_stub(Tracker *tracker, const Site *site, uint64_t sp)
{
    Stack *stack = tracker->running;

    if (RARELY(stack->top->sp != sp || !stack->top->link || !stack_has_room(stack)))
        return false;
    stack_push_passage(stack, site, sp, stack->top->return_address);
    return true;
}

// A tail call, or the jump by which a stub leads on to a function.
ALWAYS_INLINE bool shortcut_jump(Tracker *tracker, const Site *site, uint64_t target, uint64_t sp,
                                 uint64_t clock)
{
    Stack *stack = tracker->running;
    const Frame *top = stack->top;

    if (RARELY(top->sp != sp))
        return false;
    Link *link = shortcut_link(tracker, top->link ? site : top->site, target);
    if (RARELY(!link || (top->link && link->callee == top->node))) // The second is a loop.
        return false;
    link->calls += tracker->call_weight;
    stack->top -= !top->link;
    if (RARELY(link->is_recursive && frame_ends_with(stack->top, sp, top->return_address)))
        stack_push_tail_call(stack, link, clock);
    else
        stack_push_call(stack, link, sp, top->return_address, clock);
    return true;
}

// Only for a tracker that counts nothing but instructions.
ALWAYS_INLINE bool shortcut_return(Tracker *tracker, uint64_t target, uint64_t sp, uint64_t clock)
{
    Stack *stack = tracker->running;
    Frame *frame = stack->top;
    uint64_t time = clock - stack->time_paused;

    if (RARELY(!frame_returns_to(frame, target, sp)))
        return false;
    do
        frame_charge_time(frame--, time);
    while (frame_ends_with(frame, sp - RETURN_ADDRESS_SIZE, target));
    stack->top = frame;
    return true;
}
