// I1 and D1 caches over a shared last level, fed with batches of trace records.
//
// Every cache is true LRU on virtual addresses and allocates on a write. The last level sees only
// first-level misses and never invalidates upwards. An access that straddles two lines touches
// both, lower first, and is at most one miss at each level.
#pragma once

#include "base/array.h"
#include "simulator/geometry.h"

// What a record stands for. Only misses look here.
typedef struct {
    uint64_t *misses;       // Two counters: first level, last level.
    uint64_t fetch_address; // Zero for data, whose address is in the record.
    uint64_t size;
} AccessSite;

typedef struct {
    uint64_t address;
    uint64_t label; // From hierarchy_add_site.
} TraceRecord;

// Changes nothing: stands for a masked-out access.
#define TRACE_RECORD_NOTHING ((TraceRecord){(uint64_t)1 << 62, 0})

typedef struct {
    uint64_t sets;
    uint32_t ways, line_bits;
    uint32_t first_slot;
} CacheLevel;

typedef struct {
    uint64_t address;
    const AccessSite *site;
} FirstLevelMiss;

enum { HIERARCHY_HINT_COUNT = 1 << 14 };

typedef struct {
    CacheLevel i1, d1, ll;

    // The ways of I1 and D1, in one pair of arrays so that a hit need not ask which it is.
    uint64_t *tags, *last_uses;
    uint64_t clock;

    // By low bits of the tag: the slot in which that line was last seen.
    uint32_t hints[HIERARCHY_HINT_COUNT];

    uint64_t *ll_lines; // Each set in order of use, newest first; complemented, so zero is empty.
    ARRAY(AccessSite) sites;
    ARRAY(FirstLevelMiss) misses;
} Hierarchy;

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll);
void hierarchy_free(Hierarchy *hierarchy);

// Returns the label for records of SITE, whose size must not exceed any line size.
uint64_t hierarchy_add_site(Hierarchy *hierarchy, AccessSite site);

// The record address that tests whether the line of instruction byte ADDRESS is in I1. If it is
// not, the site's whole instruction is fetched, so one that straddles needs a record for each line.
uint64_t hierarchy_fetch_probe(const Hierarchy *hierarchy, uint64_t address);

// The caches always change; the counters of the sites only if COUNTS.
void hierarchy_run(Hierarchy *hierarchy, const TraceRecord *records, size_t count, bool counts);
