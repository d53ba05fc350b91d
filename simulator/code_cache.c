#include "simulator/code_cache.h"

void code_cache_init(CodeCache *cache, const Geometry *geometry)
{
    *cache = (CodeCache){.shape = geometry_shape(geometry), .clock = 1, .always_present = 1};
    size_t slots = shape_slots(&cache->shape);

    cache->slots = host_alloc(slots * sizeof(LastUse *));
    for (size_t slot = 0; slot < slots; slot++)
        cache->slots[slot] = &cache->never_present;
}

void code_cache_free(CodeCache *cache)
{
    host_free(cache->slots);
    map_free(&cache->lines);
    arena_free(&cache->arena);
}

static LastUse *line_of(CodeCache *cache, uint64_t address)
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

Fetch code_cache_describe(CodeCache *cache, AccessSite site, uint32_t accesses_before)
{
    return (Fetch){site, line_of(cache, site.fetch_address), line_of(cache, last_byte(&site)),
                   accesses_before};
}

// The short way gives two lines one time stamp, so they must lie in different sets.
void code_cache_prepare(CodeCache *cache, Passage *passage)
{
    passage->first_line = passage->last_line = &cache->always_present;
    if (!passage->fetch_count)
        return;
    const Fetch *first = passage->fetches, *last = first + passage->fetch_count - 1;
    uint64_t further_lines = (last_byte(&last->site) >> cache->shape.line_bits) -
                             (first->site.fetch_address >> cache->shape.line_bits);
    bool is_short = further_lines < min_u64(2, cache->shape.sets);

    passage->first_line = is_short ? first->first_line : &cache->never_present;
    passage->last_line = last->last_line;
}

// No early exit: where the oldest way sits is not predictable.
ALWAYS_INLINE size_t oldest_way(LastUse *const *set, size_t ways)
{
    uint64_t oldest_use = *set[0];
    size_t oldest = 0;

#pragma GCC unroll 8
    for (size_t way = 1; way < ways; way++) {
        oldest = *set[way] < oldest_use ? way : oldest;
        oldest_use = min_u64(*set[way], oldest_use);
    }
    return oldest;
}

static void replace_oldest(CodeCache *cache, LastUse *line, uint64_t address)
{
    const CacheShape *shape = &cache->shape;
    LastUse **set = cache->slots + shape_set_start(shape, address >> shape->line_bits);
    size_t way =
        shape->ways == USUAL_WAYS ? oldest_way(set, USUAL_WAYS) : oldest_way(set, shape->ways);

    *set[way] = 0;
    set[way] = line;
}

ALWAYS_INLINE bool touch(CodeCache *cache, LastUse *line, uint64_t address)
{
    bool missed = !*line;

    if (missed)
        replace_oldest(cache, line, address);
    *line = cache->clock++;
    return missed;
}

bool code_cache_fetch(CodeCache *cache, const Fetch *fetch)
{
    bool missed = touch(cache, fetch->first_line, fetch->site.fetch_address);

    return touch(cache, fetch->last_line, last_byte(&fetch->site)) || missed;
}

static NEVER_INLINE void fetch_in_full(CodeCache *cache, const Passage *passage, size_t position,
                                       MissQueue *misses)
{
    for (size_t i = 0; i < passage->fetch_count; i++) {
        const Fetch *fetch = &passage->fetches[i];
        if (code_cache_fetch(cache, fetch))
            ARRAY_PUSH(*misses, (FirstLevelMiss){fetch->site.fetch_address, &fetch->site,
                                                 position + fetch->accesses_before});
    }
}

size_t code_cache_run(CodeCache *cache, PassageRecord *records, size_t count, bool counts,
                      MissQueue *misses)
{
    uint64_t now = cache->clock;
    uint32_t position = 0, branch_count = 0;

#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        PassageRecord record = records[i];
        Passage *passage = record_passage(record);
        LastUse *first = passage->first_line, *last = passage->last_line;
        if (USUALLY(*first) && USUALLY(*last)) {
            *first = *last = now++;
        } else {
            cache->clock = now;
            fetch_in_full(cache, passage, position, misses);
            now = cache->clock;
        }
        passage->exit.executions += counts;
        position += passage->access_count;
        records[branch_count] = record;
        branch_count += passage->conditional_branches;
    }
    cache->clock = now;
    return branch_count;
}
