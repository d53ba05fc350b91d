#include "simulator/instruction_cache.h"

void instruction_cache_init(InstructionCache *cache, const Geometry *geometry)
{
    *cache = (InstructionCache){.shape = geometry_shape(geometry)};
    size_t slots = shape_slots(&cache->shape);

    cache->slots = host_alloc(slots * sizeof(LastUse *));
    for (size_t slot = 0; slot < slots; slot++)
        cache->slots[slot] = &cache->no_line;
}

static LastUse *line_of(InstructionCache *cache, uint64_t address)
{
    uint64_t line = address >> cache->shape.line_bits;
    LastUse *last_use = map_get(&cache->lines, line, 0);

    if (!last_use) {
        last_use = arena_alloc(&cache->arena, sizeof *last_use);
        map_put(&cache->lines, line, 0, last_use);
    }
    return last_use;
}

static uint64_t last_byte(const AccessSite *site)
{
    return site->fetch_address + site->size - 1;
}

Fetch instruction_cache_describe(InstructionCache *cache, AccessSite site)
{
    return (Fetch){site, line_of(cache, site.fetch_address), line_of(cache, last_byte(&site))};
}

// Neither has a branch: where the oldest way sits cannot be predicted.
static size_t oldest_way(LastUse *const *set, size_t ways)
{
    uint64_t oldest_use = UINT64_MAX;
    size_t oldest = 0;

    for (size_t way = 0; way < ways; way++) {
        oldest = *set[way] < oldest_use ? way : oldest;
        oldest_use = min_u64(*set[way], oldest_use);
    }
    return oldest;
}

// With the way in the low bits of the stamp, there is only a minimum to take.
ALWAYS_INLINE size_t oldest_usual_way(LastUse *const *set)
{
    uint64_t oldest = UINT64_MAX;

#pragma GCC unroll 8
    for (size_t way = 0; way < USUAL_WAYS; way++)
        oldest = min_u64(oldest, *set[way] * USUAL_WAYS + way);
    return oldest % USUAL_WAYS;
}

static void replace_oldest(InstructionCache *cache, LastUse *line, uint64_t address)
{
    const CacheShape *shape = &cache->shape;
    LastUse **set = cache->slots + shape_set_start(shape, address >> shape->line_bits);
    size_t way = shape->ways == USUAL_WAYS ? oldest_usual_way(set) : oldest_way(set, shape->ways);

    *set[way] = 0;
    set[way] = line;
}

ALWAYS_INLINE bool touch(InstructionCache *cache, LastUse *line, uint64_t address)
{
    bool missed = !*line;

    if (missed)
        replace_oldest(cache, line, address);
    *line = ++cache->clock;
    return missed;
}

bool instruction_cache_fetch(InstructionCache *cache, const Fetch *fetch)
{
    bool missed = touch(cache, fetch->first_line, fetch->site.fetch_address);

    return touch(cache, fetch->last_line, last_byte(&fetch->site)) || missed;
}
