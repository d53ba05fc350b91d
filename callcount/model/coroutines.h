// The stacks of suspended coroutines, by the stack pointer of their top frame.
//
// Several may have been left at one place: coroutines that take turns on one machine stack by
// copying it, and dead ones whose memory was used again. The one that resumes is the one whose
// return addresses are in memory. Equal stacks are kept once, so dead ones do not pile up.
#pragma once

#include "callcount/model/stack.h"

// The program's word at ADDRESS, or 0 if it cannot be read.
typedef uint64_t WordReader(uint64_t address);

// Zeroed but for read_word, it is empty.
typedef struct {
    WordReader *read_word;
    Map by_sp; // The stack that was left there last. Stack.left_before leads to the others.
} Coroutines;

// STACK is paused. Returns it, for the caller to close, if an equal one stands for it.
Stack *coroutines_add(Coroutines *coroutines, Stack *stack);

// NULL if none was left at SP.
Stack *coroutines_find(const Coroutines *coroutines, uint64_t sp);

// A coroutine may copy its stack back only after the switch to it, and so have been mistaken for
// another. Returns the one, left where RESUMED was, that has a frame which returns to TARGET at SP.
Stack *coroutines_find_instead(const Coroutines *coroutines, const Stack *resumed, uint64_t target,
                               uint64_t sp, size_t *depth);

// Returns STACK, or a copy if it stood for several. That is still paused.
Stack *coroutines_take(Coroutines *coroutines, Stack *stack);
