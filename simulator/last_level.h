// LL. Each set lists its lines in order of use, newest first.
#pragma once

#include "simulator/geometry.h"

typedef struct {
    CacheShape shape;

    // Complemented, so that zero is an empty way.
    uint64_t *lines;

    // Replaces the above for a common shape: a set's short tags fill one line of the host's cache.
    uint32_t *tags;
    void *memory;
} LastLevel;

void last_level_init(LastLevel *cache, const Geometry *geometry);
void last_level_free(LastLevel *cache);

ALWAYS_INLINE void last_level_prefetch(const LastLevel *cache, uint64_t address)
{
    size_t first = shape_set_start(&cache->shape, address >> cache->shape.line_bits);

    __builtin_prefetch(cache->tags ? (void *)(cache->tags + first)
                                   : (void *)(cache->lines + first));
}

// Returns whether it missed.
bool last_level_touch(LastLevel *cache, uint64_t line);
