// LL. Each set lists its lines in order of use, newest first.
#pragma once

#include "simulator/geometry.h"
#include "simulator/wide_search.h"

enum { LAST_LEVEL_WIDE_WAYS = 16 };

typedef struct {
    CacheShape shape;

    // Complemented, so that zero is an empty way.
    uint64_t *lines;

    // Replaces the above where the search is wide: a set's tags fill one line of the host's cache.
    // A tag is the line less its set's bits, plus one.
    uint32_t *tags;
    void *memory; // The block in which they are aligned.
} LastLevel;

void last_level_init(LastLevel *cache, const Geometry *geometry);

ALWAYS_INLINE void last_level_prefetch(const LastLevel *cache, uint64_t address)
{
    size_t first = shape_set_start(&cache->shape, address >> cache->shape.line_bits);

    __builtin_prefetch(cache->tags ? (void *)(cache->tags + first)
                                   : (void *)(cache->lines + first));
}

// Both return whether it missed.
bool last_level_touch_plainly(LastLevel *cache, uint64_t line);

ALWAYS_INLINE bool last_level_touch(LastLevel *cache, uint64_t line)
{
    uint64_t sets = cache->shape.sets, tag = (line >> __builtin_ctzll(sets)) + 1;

    if (cache->tags && USUALLY(tag <= UINT32_MAX))
        return wide_search_ordered(cache->tags + (line & (sets - 1)) * LAST_LEVEL_WIDE_WAYS,
                                   (uint32_t)tag);
    return last_level_touch_plainly(cache, line);
}
