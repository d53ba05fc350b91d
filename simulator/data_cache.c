#include "simulator/data_cache.h"

#include "simulator/wide_search.h"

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
    cache->searches_widely = cache->shape.ways == USUAL_WAYS && wide_search_is_available();
}

uint8_t data_cache_last_offset(const DataCache *cache, uint64_t size)
{
    return (uint8_t)min_u64(((uint64_t)1 << cache->shape.line_bits) - size, UINT8_MAX);
}

// No early exit: where the line or the oldest way sits is not predictable.
static WaySearch search_plainly(const uint64_t *starts, const uint64_t *last_uses, uint64_t start,
                                uint32_t ways)
{
    uint64_t best_rank = UINT64_MAX;
    uint32_t best = 0;

    for (uint32_t way = 0; way < ways; way++) {
        uint64_t rank = (last_uses[way] + 1) & -(uint64_t)(starts[way] != start);
        best = rank < best_rank ? way : best;
        best_rank = min_u64(rank, best_rank);
    }
    return (WaySearch){best, best_rank == 0};
}

Touch data_cache_search(DataCache *cache, uint64_t line)
{
    uint64_t start = line << cache->shape.line_bits;
    size_t first = 1 + shape_set_start(&cache->shape, line);
    const uint64_t *starts = cache->starts + first, *last_uses = cache->last_uses + first;
    WaySearch search = USUALLY(cache->searches_widely)
                           ? wide_search_stamped(starts, last_uses, start)
                           : search_plainly(starts, last_uses, start, cache->shape.ways);
    size_t slot = first + search.way;

    cache->starts[slot] = start;
    cache->hints[line % DATA_CACHE_HINT_COUNT] = slot <= UINT16_MAX ? (uint16_t)slot : 0;
    return (Touch){(uint32_t)slot, !search.is_found};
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
