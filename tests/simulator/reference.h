// The cache model as the manual states it, with no thought for speed and no code of the product's.
#pragma once

#include "simulator/geometry.h"

enum { REFERENCE_DATA_KINDS = 3 };

// Indexed by level, first or last, and by cause: cold, capacity, conflict.
typedef struct {
    uint64_t misses[2], causes[2][3];
    uint64_t misses_by_data[REFERENCE_DATA_KINDS][2];
    uint64_t bytes_fetched, bytes_used;
} ReferenceCounts;

typedef struct Reference Reference;

Reference *reference_new(const Geometry *i1, const Geometry *d1, const Geometry *ll);
void reference_free(Reference *reference);

// COUNTS may be NULL.
void reference_access(Reference *reference, bool is_fetch, uint64_t address, uint64_t size,
                      ReferenceCounts *counts);

static inline unsigned reference_data_kind(uint64_t address)
{
    return address / 1000 % REFERENCE_DATA_KINDS;
}
