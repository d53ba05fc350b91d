// The shadow of one machine stack: that of a thread or of a coroutine.
//
// Time is a count of instructions. A stack's own time stands still while another stack runs, so
// the cost of a call is its stack's time at the end less that at the start.
#pragma once

#include "callcount/model/tree.h"

enum { RETURN_ADDRESS_SIZE = 8 };

// The stack pointer of a root frame, which nothing returns from.
#define ROOT_SP UINT64_MAX

typedef struct {
    uint64_t sp; // At entry. A tail call's frame has that of the frame below.
    uint64_t return_address;
    Node *node;

    // NULL in a passage: a frame that enters no function, and has the node of the frame below.
    Link *link;

    union {
        uint64_t entered; // With a link: the time up to which it has been charged.
        Site *site;       // In a passage: where it began.
    };
} Frame;

typedef struct {
    Frame *top, *root, *last;
    uint64_t time_paused;
    uint64_t paused_at; // By the clock, which never stops.
} Stack;

// The new stack is running.
Stack *stack_new(Link *root, uint64_t clock);
void stack_free(Stack *stack);

void stack_pause(Stack *stack, uint64_t clock);
void stack_resume(Stack *stack, uint64_t clock);

// Charges the frames of a paused stack for their time so far. They stay open.
void stack_settle(Stack *stack);

void stack_grow(Stack *stack);

// The caller sets the rest of the frame.
ALWAYS_INLINE Frame *stack_push(Stack *stack, uint64_t sp, uint64_t return_address)
{
    if (RARELY(stack->top == stack->last))
        stack_grow(stack);
    Frame *frame = ++stack->top;
    frame->sp = sp;
    frame->return_address = return_address;
    return frame;
}

ALWAYS_INLINE void stack_push_call(Stack *stack, Link *link, uint64_t sp, uint64_t return_address,
                                   uint64_t clock)
{
    Frame *frame = stack_push(stack, sp, return_address);

    frame->node = link->callee;
    frame->link = link;
    frame->entered = clock - stack->time_paused;
}

ALWAYS_INLINE void stack_push_passage(Stack *stack, Site *site, uint64_t sp,
                                      uint64_t return_address)
{
    Frame *frame = stack_push(stack, sp, return_address);

    frame->node = frame[-1].node;
    frame->link = NULL;
    frame->site = site;
}

ALWAYS_INLINE void frame_charge(const Frame *frame, uint64_t time)
{
    if (USUALLY(frame->link))
        frame->link->cost += time - frame->entered;
}

// Leaves FRAME on top.
static inline void stack_pop_to(Stack *stack, const Frame *frame, uint64_t clock)
{
    for (; stack->top != frame; stack->top--)
        frame_charge(stack->top, clock - stack->time_paused);
}

// Pops the top frame, and those that reached it by tail calls.
ALWAYS_INLINE void stack_return(Stack *stack, uint64_t clock)
{
    Frame *frame = stack->top;
    uint64_t sp = frame->sp, time = clock - stack->time_paused;

    do
        frame_charge(frame--, time);
    while (frame->sp == sp);
    stack->top = frame;
}

// Whether arriving at TARGET with the stack pointer at SP is the return of FRAME.
ALWAYS_INLINE bool frame_returns_to(const Frame *frame, uint64_t target, uint64_t sp)
{
    return frame->sp == sp - RETURN_ADDRESS_SIZE && frame->return_address == target;
}
