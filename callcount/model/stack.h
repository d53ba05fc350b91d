// The shadow of one machine stack: that of a thread or of a coroutine.
//
// Time is a count of instructions. A stack's own time stands still while another stack runs, so
// the cost of a call is its stack's time at the end less that at the start. Each simulated event is
// a kind of time too.
#pragma once

#include "base/architecture.h"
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
        const Site *site; // In a passage: where it began.
    };
} Frame;

// Four times a frame's size, so that one instruction finds a frame's row.
typedef uint64_t EventRow[4 * sizeof(Frame) / sizeof(uint64_t)];
_Static_assert(sizeof(EventRow) >= MOST_EVENTS * sizeof(uint64_t), "a row is too short");

// By event, but for instructions: what the members of these names are for those.
typedef struct {
    const uint64_t *clock;
    size_t event_count;
    EventRow time_paused, paused_at;
    EventRow entered[]; // By frame.
} SimulatedTime;

typedef struct Stack {
    Frame *top, *root, *last;
    uint64_t time_paused;
    uint64_t paused_at; // By the clock, which never stops.

    SimulatedTime *simulated; // NULL if there are only instructions.

    // For outermost.h. The number is 0 until the stack has notes.
    uint64_t number;
    Map outermost_frames;

    // For coroutines.h.
    struct Stack *left_before;
    size_t twins;        // How many more it stands for.
    uint64_t resumed_at; // The place from which it was last taken.
} Stack;

// The new stack is running. TOTALS are the clocks of the simulated events, if there are any.
Stack *stack_new(Link *root, size_t event_count, const uint64_t *totals, uint64_t clock);
Stack *stack_copy(const Stack *settled); // Paused, as that is.
void stack_free(Stack *stack);

void stack_pause(Stack *stack, uint64_t clock);
void stack_resume(Stack *stack, uint64_t clock);

// Charges the frames of a paused stack for their costs so far. They stay open.
void stack_settle(Stack *stack);

// Leaves FRAME on top.
void stack_pop_to(Stack *stack, const Frame *frame, uint64_t clock);

// Pops the top frame, and those that reached it by tail calls.
void stack_return(Stack *stack, uint64_t clock);

// A cycle of tail calls goes back to the frame that it came from, so the stack stays bounded.
void stack_push_tail_call(Stack *stack, Link *link, uint64_t clock);

// Call before a push. It may move the frames.
void stack_make_room(Stack *stack);

// For stack_push_call.
void stack_enter_simulated(Stack *stack);

ALWAYS_INLINE bool stack_has_room(const Stack *stack)
{
    return stack->top != stack->last;
}

ALWAYS_INLINE void stack_push_call(Stack *stack, Link *link, uint64_t sp, uint64_t return_address,
                                   uint64_t clock)
{
    *++stack->top =
        (Frame){sp, return_address, link->callee, link, .entered = clock - stack->time_paused};
    if (RARELY(stack->simulated))
        stack_enter_simulated(stack);
}

ALWAYS_INLINE void stack_push_passage(Stack *stack, const Site *site, uint64_t sp,
                                      uint64_t return_address)
{
    Node *node = stack->top->node;

    *++stack->top = (Frame){sp, return_address, node, .site = site};
}

ALWAYS_INLINE void frame_charge_time(const Frame *frame, uint64_t time)
{
    if (USUALLY(frame->link))
        frame->link->costs[0] += time - frame->entered;
}

// Whether FRAME ends together with the one above it, which has SP and RETURN_ADDRESS. With a link
// register, a function can also make a real call without moving the stack pointer.
ALWAYS_INLINE bool frame_ends_with(const Frame *frame, uint64_t sp, uint64_t return_address)
{
    return frame->sp == sp && (!HAS_LINK_REGISTER || frame->return_address == return_address);
}

// Whether arriving at TARGET with the stack pointer at SP is the return of FRAME.
ALWAYS_INLINE bool frame_returns_to(const Frame *frame, uint64_t target, uint64_t sp)
{
    return frame->sp == sp - RETURN_ADDRESS_SIZE && frame->return_address == target;
}
