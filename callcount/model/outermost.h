// Tells whether a function is on the running stack, which a full tree cannot.
//
// Each function has a note of its outermost frame. Returns do not update the notes, so each is
// checked against the frame that it names. A note is about one stack, and the others keep theirs
// until they enter that function again.
#pragma once

#include "callcount/model/stack.h"

typedef struct {
    uint64_t stack_number;
    uint64_t offset; // Of the frame from the root, in bytes.
} OutermostNote;

// Zeroed, it is empty.
typedef struct {
    ARRAY(OutermostNote) notes; // By the id of a function.
    Map stacks;                 // Those with notes, by number.
    uint64_t last_number;
} Outermost;

// Whether FUNCTION is on STACK. After the first use, it must precede every call.
bool outermost_prepare_to_enter(Outermost *outermost, Stack *stack, const Function *function);

// STACK is about to be freed.
void outermost_forget(Outermost *outermost, const Stack *stack);
