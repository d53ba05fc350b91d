#include "simulator/data_cache.h"

#include "simulator/oldest_way.h"

enum { UNROLLED = 4 };

// Far from every address, and from TRACE_NOT_DATA.
static const uint64_t EMPTY = (uint64_t)1 << 63;

void data_cache_init(DataCache *cache, const Geometry *geometry)
{
    cache->shape = geometry_shape(geometry);
    size_t slots = 1 + shape_slots(&cache->shape);

    cache->starts = host_alloc(slots * sizeof(uint64_t));
    cache->last_uses = host_alloc(slots * sizeof(uint64_t));
    for (size_t slot = 0; slot < slots; slot++)
        cache->starts[slot] = EMPTY;
    cache->clock = 1;
}

void data_cache_free(DataCache *cache)
{
    host_free(cache->starts);
    host_free(cache->last_uses);
}

uint8_t data_cache_last_offset(const DataCache *cache, uint64_t size)
{
    return (uint8_t)min_u64(((uint64_t)1 << cache->shape.line_bits) - size, UINT8_MAX);
}

// No early exit: where the line or the oldest way sits is not predictable.
ALWAYS_INLINE Touch search(DataCache *cache, uint64_t line, size_t ways)
{
    uint64_t start = line << cache->shape.line_bits;
    size_t first = 1 + shape_set_start(&cache->shape, line);
    OldestWay oldest = OLDEST_WAY_START;
    size_t found = 0;

#pragma GCC unroll 8
    for (size_t way = 0; way < ways; way++) {
        found |= (first + way) & -(size_t)(cache->starts[first + way] == start);
        oldest_way_consider(&oldest, way, cache->last_uses[first + way], ways);
    }
    size_t slot = found ? found : first + oldest_way_result(oldest, ways);
    cache->starts[slot] = start;
    cache->hints[line % DATA_CACHE_HINT_COUNT] = slot <= UINT16_MAX ? (uint16_t)slot : 0;
    return (Touch){(uint32_t)slot, !found};
}

Touch data_cache_search(DataCache *cache, uint64_t line)
{
    if (USUALLY(cache->shape.ways == USUAL_WAYS))
        return search(cache, line, USUAL_WAYS);
    return search(cache, line, cache->shape.ways);
}

ALWAYS_INLINE void log_use(UseLog log, TraceRecord record, size_t slot, uint64_t offset,
                           unsigned line_bits)
{
    size_t site = record.label >> LABEL_SITE_SHIFT;

    log.last_addresses[site] = record.address;
    if (line_bits == USUAL_LINE_BITS) // The label tells the size.
        log.masks[slot] |= UINT64_MAX >> (uint8_t)record.label << offset;
    else
        log.masks[slot] |= data_cache_mask(line_bits, offset, log.sites[site].size);
}

// One unsigned comparison tells that the slot holds the line and that the access ends within it.
ALWAYS_INLINE const TraceRecord *run_hits(DataCache *cache, const TraceRecord *records,
                                          unsigned line_bits, bool logs, UseLog log)
{
    const uint64_t *starts = cache->starts;
    uint64_t *last_uses = cache->last_uses;

    for (uint64_t now = cache->clock;; now += UNROLLED, records += UNROLLED) {
#pragma GCC unroll 4
        for (size_t i = 0; i < UNROLLED; i++) {
            TraceRecord record = records[i];
            size_t slot = cache->hints[(record.address >> line_bits) % DATA_CACHE_HINT_COUNT];
            uint64_t offset = record.address - starts[slot];
            if (RARELY(offset > (uint8_t)record.label)) {
                cache->clock = now + UNROLLED;
                return records + i;
            }
            last_uses[slot] = now + i;
            if (logs)
                log_use(log, record, slot, offset, line_bits);
        }
    }
}

const TraceRecord *data_cache_run_hits(DataCache *cache, const TraceRecord *records)
{
    if (USUALLY(cache->shape.line_bits == USUAL_LINE_BITS))
        return run_hits(cache, records, USUAL_LINE_BITS, false, (UseLog){0});
    return run_hits(cache, records, cache->shape.line_bits, false, (UseLog){0});
}

const TraceRecord *data_cache_run_logged_hits(DataCache *cache, const TraceRecord *records,
                                              const UseLog *log)
{
    if (USUALLY(cache->shape.line_bits == USUAL_LINE_BITS))
        return run_hits(cache, records, USUAL_LINE_BITS, true, *log);
    return run_hits(cache, records, cache->shape.line_bits, true, *log);
}
