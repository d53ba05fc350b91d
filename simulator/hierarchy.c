#include "simulator/hierarchy.h"

#include "simulator/explainer.h"

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll)
{
    Hierarchy *hierarchy = host_alloc(sizeof *hierarchy);

    instruction_cache_init(&hierarchy->i1, i1);
    data_cache_init(&hierarchy->d1, d1);
    last_level_init(&hierarchy->ll, ll);
    ARRAY_PUSH(hierarchy->sites, (AccessSite){0}); // For TRACE_RECORD_NOTHING.
    return hierarchy;
}

uint64_t hierarchy_add_site(Hierarchy *hierarchy, AccessSite site)
{
    ARRAY_PUSH(hierarchy->sites, site);
    return (hierarchy->sites.count - 1) << LABEL_SITE_SHIFT |
           data_cache_last_offset(&hierarchy->d1, site.size);
}

uint64_t hierarchy_fetch_probe(const Hierarchy *hierarchy, uint64_t address)
{
    return TRACE_NOT_DATA | address >> hierarchy->i1.shape.line_bits;
}

void hierarchy_fetch(Hierarchy *hierarchy, const Fetch *fetch, size_t position)
{
    if (!instruction_cache_fetch(&hierarchy->i1, fetch))
        return;
    last_level_prefetch(&hierarchy->ll, fetch->site.fetch_address);
    __builtin_prefetch(fetch->site.misses);
    ARRAY_PUSH(hierarchy->fetch_misses,
               (FirstLevelMiss){fetch->site.fetch_address, fetch->site, position});
}

ALWAYS_INLINE bool touch_data(DataCache *cache, uint64_t line)
{
    Touch touch = data_cache_place(cache, line);

    cache->last_uses[touch.slot] = cache->clock++;
    return touch.missed;
}

ALWAYS_INLINE bool access_data(DataCache *cache, uint64_t address, uint64_t size)
{
    uint64_t first = address >> cache->shape.line_bits;
    uint64_t last = (address + size - 1) >> cache->shape.line_bits;
    bool missed = touch_data(cache, first);

    return (last != first && touch_data(cache, last)) || missed;
}

ALWAYS_INLINE void simulate_in_full(Hierarchy *hierarchy, const TraceRecord *record,
                                    size_t position, bool counts)
{
    const AccessSite *site = &hierarchy->sites.items[record->label >> LABEL_SITE_SHIFT];
    uint64_t address = record->address;
    bool missed = false;

    if (USUALLY(address >> 62 != 1)) {
        missed = RARELY(hierarchy->explainer)
                     ? explainer_access(hierarchy->explainer, record, counts)
                     : access_data(&hierarchy->d1, address, site->size);
    } else if (site->fetch_address) {
        Fetch fetch = instruction_cache_describe(&hierarchy->i1, *site);
        missed = instruction_cache_fetch(&hierarchy->i1, &fetch);
        address = site->fetch_address;
    }
    if (missed) {
        last_level_prefetch(&hierarchy->ll, address);
        __builtin_prefetch(site->misses);
        ARRAY_PUSH(hierarchy->record_misses, (FirstLevelMiss){address, *site, position});
    }
}

ALWAYS_INLINE const TraceRecord *run_hits(Hierarchy *hierarchy, const TraceRecord *records)
{
    if (RARELY(hierarchy->explainer))
        return explainer_run_hits(hierarchy->explainer, records);
    return data_cache_run_hits(&hierarchy->d1, records);
}

// The last record gives way to an end mark for a while, so that the loop of hits needs no bound.
static void run_first_level(Hierarchy *hierarchy, TraceRecord *records, size_t count, bool counts)
{
    TraceRecord *end = records + count - 1, last = *end;

    *end = TRACE_RECORD_NOTHING;
    for (const TraceRecord *next = records; (next = run_hits(hierarchy, next)) != end; next++)
        simulate_in_full(hierarchy, next, (size_t)(next - records), counts);
    *end = last;
    simulate_in_full(hierarchy, end, count - 1, counts);
}

ALWAYS_INLINE void pass_down(Hierarchy *hierarchy, const FirstLevelMiss *miss, bool counts)
{
    LastLevel *ll = &hierarchy->ll;
    uint64_t first = miss->address >> ll->shape.line_bits;
    uint64_t last = (miss->address + miss->site.size - 1) >> ll->shape.line_bits;
    bool missed_first = last_level_touch(ll, first);
    bool missed_last = last != first && last_level_touch(ll, last);

    miss->site.misses[0] += counts;
    miss->site.misses[1] += (missed_first | missed_last) & counts;
    if (RARELY(hierarchy->explainer))
        explainer_note_last_level(hierarchy->explainer, miss, missed_first, missed_last, counts);
}

// Running these after the batch gives the prefetches of their sets time to arrive.
static void run_last_level(Hierarchy *hierarchy, bool counts)
{
    MissQueue *fetches = &hierarchy->fetch_misses;
    size_t fetched = 0;

    if (RARELY(hierarchy->explainer))
        explainer_prefetch_last_level(hierarchy->explainer);
    ARRAY_FOR_EACH (miss, hierarchy->record_misses) {
        while (fetched < fetches->count && fetches->items[fetched].position <= miss->position)
            pass_down(hierarchy, &fetches->items[fetched++], counts);
        pass_down(hierarchy, miss, counts);
    }
    while (fetched < fetches->count)
        pass_down(hierarchy, &fetches->items[fetched++], counts);
    fetches->count = hierarchy->record_misses.count = 0;
}

void hierarchy_run(Hierarchy *hierarchy, TraceRecord *records, size_t count, bool counts)
{
    if (RARELY(hierarchy->explainer))
        explainer_begin_batch(hierarchy->explainer);
    if (count)
        run_first_level(hierarchy, records, count, counts);
    run_last_level(hierarchy, counts);
}
