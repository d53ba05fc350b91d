// D1. The order of use is kept as time stamps, and a table predicts the slot of each line, so a hit
// is one comparison and one store.
#pragma once

#include "simulator/geometry.h"
#include "simulator/records.h"

enum { DATA_CACHE_HINT_COUNT = 1 << 16 };

typedef struct {
    CacheShape shape;

    // By slot: the first address of the line that it holds, and when that was last used. Slot 0
    // stays empty.
    uint64_t *starts, *last_uses;
    uint64_t clock;
    bool searches_widely;

    // By the low bits of a line: the slot in which it was last seen. A wrong one only costs time.
    uint16_t hints[DATA_CACHE_HINT_COUNT];
} DataCache;

typedef struct {
    uint32_t slot;
    bool missed;
} Touch;

void data_cache_init(DataCache *cache, const Geometry *geometry);

// The low byte of the label for accesses of SIZE bytes.
uint8_t data_cache_last_offset(const DataCache *cache, uint64_t size);

// For a line that is not where the hint says.
Touch data_cache_search(DataCache *cache, uint64_t line);

// Finds LINE or puts it in a slot, whose time stamp is left for the caller to renew.
ALWAYS_INLINE Touch data_cache_place(DataCache *cache, uint64_t line)
{
    Touch touch = {cache->hints[line % DATA_CACHE_HINT_COUNT], false};

    return cache->starts[touch.slot] == line << cache->shape.line_bits
               ? touch
               : data_cache_search(cache, line);
}

// Makes the next access to the line in SLOT stop the loop of hits.
static inline void data_cache_forget_hint(DataCache *cache, uint32_t slot)
{
    cache->hints[(cache->starts[slot] >> cache->shape.line_bits) % DATA_CACHE_HINT_COUNT] = 0;
}

// Simulates RECORDS for as long as they plainly hit, and returns the first that does not. There
// must be one, such as TRACE_RECORD_NOTHING.
const TraceRecord *data_cache_run_hits(DataCache *cache, const TraceRecord *records);

// How the lines in the cache are used, for the explainer.
typedef struct {
    uint64_t *masks;          // By slot: a bit for each byte, or each 64th of a longer line.
    uint64_t *last_addresses; // By site.
    const AccessSite *sites;
} UseLog;

// A bit of a mask stands for 1 << this many bytes.
ALWAYS_INLINE unsigned data_cache_part_bits(unsigned line_bits)
{
    return line_bits > USUAL_LINE_BITS ? line_bits - USUAL_LINE_BITS : 0;
}

// The mask of SIZE bytes from OFFSET within a line.
ALWAYS_INLINE uint64_t data_cache_mask(unsigned line_bits, uint64_t offset, uint64_t size)
{
    unsigned part_bits = data_cache_part_bits(line_bits);

    return ((uint64_t)2 << ((offset + size - 1) >> part_bits)) -
           ((uint64_t)1 << (offset >> part_bits));
}

const TraceRecord *data_cache_run_logged_hits(DataCache *cache, const TraceRecord *records,
                                              const UseLog *log);
