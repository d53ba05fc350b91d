// The instructions of one physical function, each with its costs and the calls that it made.
#pragma once

#include "cli/assembly/disassembler.h"
#include "cli/assembly/profiled_binary.h"

typedef struct {
    Decoded decoded; // Its address is 0 for the costs that belong to no instruction.
    const CodePlace *place;
    uint64_t *self;           // NULL if it has no costs.
    ARRAY(Instruction) calls; // One for each callee, the costliest first.
} CodeLine;

typedef struct {
    const Function *function;
    ARRAY(CodeLine) lines; // By address.
} CodeListing;

// COSTS are the COUNT records of one function in Profile.instructions. Fails if they do not fit the
// binary.
CodeListing code_listing_of(Profile *profile, ProfiledBinary binary, const Instruction *costs,
                            size_t count, bool is_intel);

static inline bool code_line_has_costs(const CodeLine *line)
{
    return line->self || line->calls.count;
}

void code_listing_free(CodeListing *listing);
