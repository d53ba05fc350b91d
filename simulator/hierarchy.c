#include "simulator/hierarchy.h"

#include "simulator/explainer.h"

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll)
{
    Hierarchy *hierarchy = host_alloc(sizeof *hierarchy);

    code_cache_init(&hierarchy->i1, i1);
    data_cache_init(&hierarchy->d1, d1);
    last_level_init(&hierarchy->ll, ll);
    ARRAY_PUSH(hierarchy->sites, (AccessSite){0}); // For TRACE_RECORD_NOTHING.
    return hierarchy;
}

void hierarchy_free(Hierarchy *hierarchy)
{
    code_cache_free(&hierarchy->i1);
    data_cache_free(&hierarchy->d1);
    last_level_free(&hierarchy->ll);
    ARRAY_FREE(hierarchy->sites);
    ARRAY_FREE(hierarchy->passage_misses);
    ARRAY_FREE(hierarchy->record_misses);
    ARRAY_FREE(hierarchy->fetches);
    host_free(hierarchy);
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

void hierarchy_add_instruction(Hierarchy *hierarchy, AccessSite site, uint32_t accesses_before)
{
    if (hierarchy->fetches.count) {
        const AccessSite *last = &hierarchy->fetches.items[hierarchy->fetches.count - 1].site;
        if (hierarchy_fetch_probe(hierarchy, last->fetch_address + last->size - 1) ==
            hierarchy_fetch_probe(hierarchy, site.fetch_address + site.size - 1))
            return;
    }
    ARRAY_PUSH(hierarchy->fetches, code_cache_describe(&hierarchy->i1, site, accesses_before));
}

void hierarchy_end_passage(Hierarchy *hierarchy, Passage *passage, uint32_t access_count)
{
    size_t count = hierarchy->fetches.count;

    passage->access_count = access_count;
    passage->fetch_count = (uint16_t)count;
    passage->fetches = count ? host_resize(NULL, count * sizeof(Fetch)) : NULL;
    for (size_t i = 0; i < count; i++)
        passage->fetches[i] = hierarchy->fetches.items[i];
    hierarchy->fetches.count = 0;
    code_cache_prepare(&hierarchy->i1, passage);
}

void hierarchy_free_passage(Passage *passage)
{
    host_free(passage->fetches);
}

Passage hierarchy_cut_passage(Hierarchy *hierarchy, const Passage *passage, uint64_t address,
                              uint32_t access_count)
{
    Passage cut = {.access_count = access_count, .fetches = passage->fetches};

    while (cut.fetch_count < passage->fetch_count &&
           cut.fetches[cut.fetch_count].site.fetch_address < address)
        cut.fetch_count++;
    code_cache_prepare(&hierarchy->i1, &cut);
    return cut;
}

size_t hierarchy_fetch_passages(Hierarchy *hierarchy, PassageRecord *records, size_t count,
                                bool counts)
{
    size_t branch_count =
        code_cache_run(&hierarchy->i1, records, count, counts, &hierarchy->passage_misses);

    ARRAY_FOR_EACH (miss, hierarchy->passage_misses)
        last_level_prefetch(&hierarchy->ll, miss->address);
    return branch_count;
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
        Fetch fetch = code_cache_describe(&hierarchy->i1, *site, 0);
        missed = code_cache_fetch(&hierarchy->i1, &fetch);
        address = site->fetch_address;
    }
    if (missed) {
        last_level_prefetch(&hierarchy->ll, address);
        ARRAY_PUSH(hierarchy->record_misses, (FirstLevelMiss){address, site, position});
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

static void pass_down(Hierarchy *hierarchy, const FirstLevelMiss *miss, bool counts)
{
    LastLevel *ll = &hierarchy->ll;
    uint64_t first = miss->address >> ll->shape.line_bits;
    uint64_t last = (miss->address + miss->site->size - 1) >> ll->shape.line_bits;
    bool missed_first = last_level_touch(ll, first);
    bool missed_last = last != first && last_level_touch(ll, last);

    miss->site->misses[0] += counts;
    miss->site->misses[1] += (missed_first | missed_last) & counts;
    if (RARELY(hierarchy->explainer))
        explainer_note_last_level(hierarchy->explainer, miss, missed_first, missed_last, counts);
}

// Running these after the batch gives the prefetches of their sets time to arrive.
static void run_last_level(Hierarchy *hierarchy, bool counts)
{
    MissQueue *fetches = &hierarchy->passage_misses;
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
