// The threads' stacks: what a moving stack pointer leaves undefined, and what lies below it.
#pragma once

#include "memcheck-lite/state/origin.h"

// No address outside the hull is on a thread's stack. The hull is empty unless definedness is
// checked.
typedef struct {
    uint64_t hull_start, hull_length;
    uint64_t running_top;
} StackBounds;

extern StackBounds stack_bounds;

// Where a new stack pointer came from.
typedef enum {
    MOVE_COMPUTED, // From the old one or the frame pointer.
    MOVE_LOADED,   // As in longjmp, or in a switch of stacks.
    MOVE_SWITCH,
} StackMove;

void stack_start_thread(ThreadId thread);
void stack_enter_thread(ThreadId thread);
void stack_end_thread(ThreadId thread);
void stack_enter_fork_child(ThreadId survivor);

// The stack pointer has gone down by LENGTH.
void stack_grow(uint64_t new_sp, uint64_t length, Origin origin);

// After a call or a return, the red zone belongs to the function at NEXT.
void stack_renew_red_zone(uint64_t start, uint64_t length, Addr next);

// For a move whose distance is known only when it happens.
void stack_moved(uint64_t old_sp, uint64_t new_sp, StackMove move, Origin origin);

// Whether --ignore-range-below-sp allows the running thread to access ADDRESS.
bool stack_excuses(uint64_t address);

uint64_t stack_search_live_length(uint64_t start, uint64_t length);

// How much of the range, from its start on, lies in no frame that has ended.
ALWAYS_INLINE uint64_t stack_live_length(uint64_t start, uint64_t length)
{
    return RARELY(start - stack_bounds.hull_start < stack_bounds.hull_length)
               ? stack_search_live_length(start, length)
               : length;
}
