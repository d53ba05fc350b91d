// I1 and D1 caches over a shared last level, fed with batches of records.
//
// Every cache is true LRU on virtual addresses and allocates on a write. The last level sees only
// first-level misses and never invalidates upwards. An access that straddles two lines touches
// both, lower first, and is at most one miss at each level.
//
// I1 and D1 do not affect each other, so they need not keep in step: their misses are queued, and
// merged into the program's order for the last level.
#pragma once

#include "simulator/data_cache.h"
#include "simulator/instruction_cache.h"
#include "simulator/last_level.h"

typedef struct {
    InstructionCache i1;
    LastLevel ll;
    ARRAY(AccessSite) sites;
    MissQueue fetch_misses, record_misses;
    struct Explainer *explainer; // Optional, and not owned.
    DataCache d1;
} Hierarchy;

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll);

// Returns the label for records of SITE, whose size must not exceed any line size.
uint64_t hierarchy_add_site(Hierarchy *hierarchy, AccessSite site);

// The caches always change; the counters of the sites only if COUNTS.
void hierarchy_run(Hierarchy *hierarchy, TraceRecord *records, size_t count, bool counts);

// There are two ways to fetch instructions. The plain one is a trace record with this address, for
// a site with a fetch address. It is equal for bytes of one line, which need only one record.
uint64_t hierarchy_fetch_probe(const Hierarchy *hierarchy, uint64_t address);

// The fast one runs I1 at once. A miss reaches LL and the counters in the next hierarchy_run, after
// the first POSITION records.
void hierarchy_fetch(Hierarchy *hierarchy, const Fetch *fetch, size_t position);
