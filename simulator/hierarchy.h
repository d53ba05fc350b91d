// I1 and D1 caches over a shared last level, fed with batches of records.
//
// Every cache is true LRU on virtual addresses and allocates on a write. The last level sees only
// first-level misses and never invalidates upwards. An access that straddles two lines touches
// both, lower first, and is at most one miss at each level.
//
// I1 and D1 do not affect each other, so each runs through a whole batch in a loop of its own, and
// their misses are merged into the program's order for the last level.
#pragma once

#include "simulator/code_cache.h"
#include "simulator/data_cache.h"
#include "simulator/last_level.h"

typedef struct {
    CodeCache i1;
    LastLevel ll;
    ARRAY(AccessSite) sites;
    MissQueue passage_misses, record_misses;
    ARRAY(Fetch) fetches;        // Of the passage that is being described.
    struct Explainer *explainer; // Optional, and not owned.
    DataCache d1;
} Hierarchy;

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll);
void hierarchy_free(Hierarchy *hierarchy);

// Returns the label for records of SITE, whose size must not exceed any line size.
uint64_t hierarchy_add_site(Hierarchy *hierarchy, AccessSite site);

// The caches always change; the counters of the sites only if COUNTS.
void hierarchy_run(Hierarchy *hierarchy, TraceRecord *records, size_t count, bool counts);

// There are two ways to fetch instructions. The plain one is a trace record with this address, for
// a site with a fetch address. It is equal for bytes of one line, which need only one record.
uint64_t hierarchy_fetch_probe(const Hierarchy *hierarchy, uint64_t address);

// The fast one is a record for each passage, beside those of its accesses. Describe a passage by
// adding its instructions in order, each with the number of its accesses so far.
void hierarchy_add_instruction(Hierarchy *hierarchy, AccessSite site, uint32_t accesses_before);
void hierarchy_end_passage(Hierarchy *hierarchy, Passage *passage, uint32_t access_count);
void hierarchy_free_passage(Passage *passage);

// The start of PASSAGE, up to the instruction at ADDRESS. It borrows from PASSAGE.
Passage hierarchy_cut_passage(Hierarchy *hierarchy, const Passage *passage, uint64_t address,
                              uint32_t access_count);

// Call before hierarchy_run for their accesses, even if there are none. Counts their executions.
// Moves the records of conditional branches to the front, and returns how many they are.
size_t hierarchy_fetch_passages(Hierarchy *hierarchy, PassageRecord *records, size_t count,
                                bool counts);
