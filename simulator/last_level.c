#include "simulator/last_level.h"

#include "base/host.h"

enum { VECTOR_WAYS = 16, LANES = 4, VECTORS = VECTOR_WAYS / LANES, HOST_LINE_SIZE = 64 };

typedef int32_t Lanes __attribute__((vector_size(16), aligned(4), may_alias));

void last_level_init(LastLevel *cache, const Geometry *geometry)
{
    *cache = (LastLevel){geometry_shape(geometry), .lines = NULL};
    size_t slots = shape_slots(&cache->shape);

    if (cache->shape.ways == VECTOR_WAYS && is_power_of_two(cache->shape.sets)) {
        // With room to read one tag before the first set.
        cache->memory = host_alloc(slots * sizeof *cache->tags + HOST_LINE_SIZE);
        cache->tags = (uint32_t *)align_up((uintptr_t)cache->memory + 1, HOST_LINE_SIZE);
    } else {
        cache->memory = cache->lines = host_alloc(slots * sizeof *cache->lines);
    }
}

void last_level_free(LastLevel *cache)
{
    host_free(cache->memory);
}

static bool touch_by_search(LastLevel *cache, uint64_t line)
{
    uint64_t *set = cache->lines + shape_set_start(&cache->shape, line);
    uint64_t displaced = ~line;

    for (uint32_t way = 0; way < cache->shape.ways; way++) {
        uint64_t held = set[way];
        set[way] = displaced;
        if (held == ~line)
            return false;
        displaced = held;
    }
    return true;
}

// Without a branch, since the way in which a line is found cannot be predicted: the tags up to the
// one that matches, or all if none does, move back by one.
static bool touch_by_vectors(uint32_t *set, uint32_t tag)
{
    static const Lanes ways_from_end[VECTORS] = {
        {16, 15, 14, 13}, {12, 11, 10, 9}, {8, 7, 6, 5}, {4, 3, 2, 1}};
    Lanes held[VECTORS], moved[VECTORS], match = {0};

#pragma GCC unroll 4
    for (size_t i = 0; i < VECTORS; i++) {
        held[i] = *(Lanes *)(set + i * LANES);
        moved[i] = *(Lanes *)(set + i * LANES - 1);
        match |= (held[i] == (int32_t)tag) & ways_from_end[i];
    }
    match |= (Lanes){match[2], match[3], match[0], match[1]};
    match |= (Lanes){match[1], match[0], match[3], match[2]};
#pragma GCC unroll 4
    for (size_t i = 0; i < VECTORS; i++) {
        Lanes stays = match > ways_from_end[i];
        *(Lanes *)(set + i * LANES) = (held[i] & stays) | (moved[i] & ~stays);
    }
    set[0] = tag;
    return !match[0];
}

// For the rest of the run, once a tag does not fit in 32 bits.
static void widen_tags(LastLevel *cache)
{
    size_t slots = shape_slots(&cache->shape);

    cache->lines = host_alloc(slots * sizeof *cache->lines);
    for (size_t slot = 0; slot < slots; slot++)
        if (cache->tags[slot])
            cache->lines[slot] =
                ~((cache->tags[slot] - 1) * cache->shape.sets + slot / VECTOR_WAYS);
    host_free(cache->memory);
    cache->memory = cache->lines;
    cache->tags = NULL;
}

bool last_level_touch(LastLevel *cache, uint64_t line)
{
    if (cache->tags) {
        uint64_t tag = (line >> __builtin_ctzll(cache->shape.sets)) + 1;
        if (USUALLY(tag <= UINT32_MAX))
            return touch_by_vectors(cache->tags + (line & (cache->shape.sets - 1)) * VECTOR_WAYS,
                                    (uint32_t)tag);
        widen_tags(cache);
    }
    return touch_by_search(cache, line);
}
