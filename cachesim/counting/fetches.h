// Instruction fetches. Generated code simulates a hit in I1 on the spot; it needs no trace.
#pragma once

#include "cachesim/counting/costs.h"
#include "simulator/hierarchy.h"

// Generated code calls fetches_on_miss if *LINE is zero, and then stamps *LINE with the clock.
typedef struct {
    Fetch fetch;
    LastUse *line; // One of the fetch's two.
    bool advances_clock;
} FetchTest;

extern uint64_t fetches_clock;

void fetches_start(Hierarchy *caches);

// FETCH may lie in the translation, unaligned. The second form takes the members of its site.
void fetches_on_miss(const Fetch *fetch, const TraceRecord *next_record);
void fetches_on_miss_at(uint64_t *misses, Addr address, uint64_t size,
                        const TraceRecord *next_record);

// Translation. Each instruction needs up to two TESTS; the result is how many.
void fetches_begin_block(void);
size_t fetches_choose_tests(LineCosts *line, Addr address, UInt length, FetchTest tests[2]);
