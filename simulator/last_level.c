#include "simulator/last_level.h"

#include "base/host.h"

enum { HOST_LINE_SIZE = 64 };

void last_level_init(LastLevel *cache, const Geometry *geometry)
{
    *cache = (LastLevel){geometry_shape(geometry), .lines = NULL};
    size_t slots = shape_slots(&cache->shape);

    if (cache->shape.ways == LAST_LEVEL_WIDE_WAYS && is_power_of_two(cache->shape.sets) &&
        wide_search_is_available()) {
        cache->memory = host_alloc(slots * sizeof *cache->tags + HOST_LINE_SIZE);
        cache->tags = (uint32_t *)align_up((uintptr_t)cache->memory, HOST_LINE_SIZE);
    } else {
        cache->lines = host_alloc(slots * sizeof *cache->lines);
    }
}

// For the rest of the run, once a tag does not fit in 32 bits.
static void replace_tags_by_lines(LastLevel *cache)
{
    size_t slots = shape_slots(&cache->shape);

    cache->lines = host_alloc(slots * sizeof *cache->lines);
    for (size_t slot = 0; slot < slots; slot++)
        if (cache->tags[slot])
            cache->lines[slot] =
                ~((cache->tags[slot] - 1) * cache->shape.sets + slot / LAST_LEVEL_WIDE_WAYS);
    host_free(cache->memory);
    cache->tags = NULL;
}

bool last_level_touch_plainly(LastLevel *cache, uint64_t line)
{
    if (RARELY(cache->tags))
        replace_tags_by_lines(cache);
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
