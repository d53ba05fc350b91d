// Runs a leak search and sums its verdicts into loss records: one for each stack and kind.
#pragma once

#include "memcheck-lite/model/leak_search.h"

typedef struct {
    uint64_t bytes, blocks;
} Amount;

typedef struct {
    StackId stack;
    LeakKind kind;
    uint32_t number; // From 1, in order of size.
    bool is_suppressed;
    Amount now, before; // In the latest search, and in the one before it.
    uint64_t indirect_bytes, indirect_bytes_before;
    Amount inherited; // The part that the parent allocated before a fork.
    Amount by_heuristic[HEURISTIC_COUNT];
} Loss;

typedef ARRAY(Loss *) Losses;

// The latest search, whose verdicts are in the records of the blocks, and its loss records. Those
// include the ones that have just become empty.
extern LeakSearch latest_search;
extern Losses losses;

void losses_search(unsigned heuristics);

// False if blocks have come or gone since the latest search.
bool losses_are_current(void);

// The record that the latest search counted BLOCK in.
const Loss *losses_of_block(Block block);

// Call in the child of a fork.
void losses_mark_inherited(void);
