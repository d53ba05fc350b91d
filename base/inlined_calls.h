// The calls that a compiler inlined. Each is stored once, so equal ones compare by address.
#pragma once

#include "base/names.h"

typedef struct {
    const Name *name;
    const Name *file; // Where it is declared; NULL if that is unknown.
    uint32_t line;
} InlinedFunction;

typedef struct InlinedCall {
    const struct InlinedCall *outer; // NULL if the physical function makes it.
    const InlinedFunction *function;
    const Name *file; // Where it is made; NULL if that is unknown.
    uint32_t line;
    uint32_t id; // From 1.

    // Stands for all calls with the same functions from the outermost on, whatever their lines.
    const struct InlinedCall *chain;
} InlinedCall;

// The one line of the user's for which a library's function ran, though it was not inlined there.
typedef struct {
    const InlinedFunction *caller; // The physical function that holds the line, with its home.
    const InlinedCall *outer;      // In which the line lies there, or NULL.
    const Name *file;
    uint32_t line;
} SoleCall;

static inline bool sole_calls_agree(const SoleCall *a, const SoleCall *b)
{
    return a->caller == b->caller && a->outer == b->outer && a->file == b->file &&
           a->line == b->line;
}

// A zeroed table is empty.
typedef struct {
    Map functions, calls, chains;
    Arena arena;
} InlinedCalls;

// Both return the table's copy. The second ignores the id and the chain that it is given.
const InlinedFunction *inlined_function(InlinedCalls *table, InlinedFunction function);
const InlinedCall *inlined_call(InlinedCalls *table, InlinedCall call);
void inlined_calls_free(InlinedCalls *table);

// These take NULL for code that is not inlined.
static inline uint32_t inlined_call_id(const InlinedCall *call)
{
    return call ? call->id : 0;
}

static inline const InlinedCall *inlined_chain(const InlinedCall *call)
{
    return call ? call->chain : NULL;
}

static inline size_t chain_length(const InlinedCall *call)
{
    size_t length = 0;

    for (; call; call = call->outer)
        length++;
    return length;
}
