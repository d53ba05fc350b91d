#include "base/inlined_calls.h"

static uint64_t key_of_line(const Name *file, uint32_t line)
{
    return (uint64_t)(file ? file->id : 0) << 32 | line;
}

const InlinedFunction *inlined_function(InlinedCalls *table, InlinedFunction function)
{
    InlinedFunction *known =
        map_obtain(&table->functions, function.name->id, key_of_line(function.file, function.line),
                   &table->arena, sizeof *known);

    *known = function;
    return known;
}

const InlinedCall *inlined_call(InlinedCalls *table, InlinedCall call)
{
    uint64_t outer_chain = inlined_call_id(inlined_chain(call.outer));
    const InlinedCall *chain = map_get(&table->chains, outer_chain, (uintptr_t)call.function);
    uint32_t next_id = (uint32_t)table->calls.count + 1;
    uint64_t ends = (uint64_t)inlined_call_id(call.outer) << 32 | (chain ? chain->id : next_id);
    InlinedCall *known = map_obtain(&table->calls, ends, key_of_line(call.file, call.line),
                                    &table->arena, sizeof *known);

    if (!known->id) {
        *known = call;
        known->id = next_id;
        known->chain = chain ? chain : known;
    }
    if (!chain)
        map_put(&table->chains, outer_chain, (uintptr_t)call.function, known);
    return known;
}

void inlined_calls_free(InlinedCalls *table)
{
    map_free(&table->functions);
    map_free(&table->calls);
    map_free(&table->chains);
    arena_free(&table->arena);
}
