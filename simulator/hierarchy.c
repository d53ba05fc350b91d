#include "simulator/hierarchy.h"

enum {
    // A label is a site's number above a byte that holds the size less one.
    SPAN_BITS = 8,
    LARGEST_SPAN = (1 << SPAN_BITS) - 1,

    // Slot 0 holds nothing, for hints that were never set.
    FIRST_SLOT = 1,

    // Each record has a moment for either of its lines.
    TICKS_PER_RECORD = 2,
    USUAL_LINE_BITS = 6,
};

// No address has this line number, and no fetch probe.
static const uint64_t EMPTY_TAG = UINT64_MAX;

static CacheLevel level_of(const Geometry *geometry, uint32_t first_slot)
{
    return (CacheLevel){geometry_sets(geometry), (uint32_t)geometry->ways,
                        floor_log2(geometry->line_size), first_slot};
}

static uint32_t end_slot(const CacheLevel *level)
{
    return level->first_slot + (uint32_t)level->sets * level->ways;
}

Hierarchy *hierarchy_new(const Geometry *i1, const Geometry *d1, const Geometry *ll)
{
    Hierarchy *hierarchy = host_alloc(sizeof *hierarchy);

    hierarchy->i1 = level_of(i1, FIRST_SLOT);
    hierarchy->d1 = level_of(d1, end_slot(&hierarchy->i1));
    hierarchy->ll = level_of(ll, 0);

    size_t slots = end_slot(&hierarchy->d1);
    hierarchy->tags = host_alloc(slots * sizeof(uint64_t));
    hierarchy->last_uses = host_alloc(slots * sizeof(uint64_t));
    for (size_t slot = 0; slot < slots; slot++)
        hierarchy->tags[slot] = EMPTY_TAG;
    hierarchy->clock = 1;
    hierarchy->ll_lines = host_alloc(end_slot(&hierarchy->ll) * sizeof(uint64_t));
    ARRAY_PUSH(hierarchy->sites, (AccessSite){0}); // For TRACE_RECORD_NOTHING.
    return hierarchy;
}

void hierarchy_free(Hierarchy *hierarchy)
{
    host_free(hierarchy->tags);
    host_free(hierarchy->last_uses);
    host_free(hierarchy->ll_lines);
    ARRAY_FREE(hierarchy->sites);
    ARRAY_FREE(hierarchy->misses);
    host_free(hierarchy);
}

uint64_t hierarchy_add_site(Hierarchy *hierarchy, AccessSite site)
{
    uint64_t span = site.fetch_address ? 0 : min_u64(site.size - 1, LARGEST_SPAN);

    if (!site.fetch_address)
        site.size = span + 1;
    ARRAY_PUSH(hierarchy->sites, site);
    return (hierarchy->sites.count - 1) << SPAN_BITS | span;
}

// Scaled to D1's lines, so that one shift serves both caches, and complemented, which keeps it
// apart from data addresses and still small enough to be an immediate operand.
uint64_t hierarchy_fetch_probe(const Hierarchy *hierarchy, uint64_t address)
{
    return ~(address >> hierarchy->i1.line_bits << hierarchy->d1.line_bits);
}

ALWAYS_INLINE uint64_t set_of(const CacheLevel *level, uint64_t line)
{
    uint64_t mask = level->sets - 1;
    return USUALLY((level->sets & mask) == 0) ? line & mask : line % level->sets;
}

// Returns whether LINE, known in the slots as TAG, missed.
ALWAYS_INLINE bool touch_first_level(Hierarchy *hierarchy, const CacheLevel *level, uint64_t line,
                                     uint64_t tag, uint64_t now)
{
    uint64_t *tags = hierarchy->tags, *last_uses = hierarchy->last_uses;
    uint32_t *hint = &hierarchy->hints[tag % HIERARCHY_HINT_COUNT];

    if (tags[*hint] == tag) {
        last_uses[*hint] = now;
        return false;
    }

    // No early exit: where the line or the oldest way sits is not predictable.
    uint32_t first = level->first_slot + (uint32_t)set_of(level, line) * level->ways;
    uint32_t found = 0, oldest = first;
    uint64_t oldest_use = UINT64_MAX;
    for (uint32_t slot = first; slot < first + level->ways; slot++) {
        uint64_t use = last_uses[slot];
        found = tags[slot] == tag ? slot : found;
        oldest = use < oldest_use ? slot : oldest;
        oldest_use = min_u64(use, oldest_use);
    }
    *hint = found ? found : oldest;
    tags[*hint] = tag;
    last_uses[*hint] = now;
    return !found;
}

static uint64_t *last_level_set(const Hierarchy *hierarchy, uint64_t line)
{
    return hierarchy->ll_lines + set_of(&hierarchy->ll, line) * hierarchy->ll.ways;
}

static NEVER_INLINE void simulate_in_full(Hierarchy *hierarchy, const TraceRecord *record,
                                          uint64_t now)
{
    const AccessSite *site = &hierarchy->sites.items[record->label >> SPAN_BITS];
    if (!site->misses)
        return;

    bool is_fetch = site->fetch_address != 0;
    const CacheLevel *level = is_fetch ? &hierarchy->i1 : &hierarchy->d1;
    uint64_t address = is_fetch ? site->fetch_address : record->address;
    uint64_t tag_flip = is_fetch ? UINT64_MAX >> hierarchy->d1.line_bits : 0;
    uint64_t first = address >> level->line_bits;
    uint64_t last = (address + site->size - 1) >> level->line_bits;

    bool missed = touch_first_level(hierarchy, level, first, first ^ tag_flip, now);
    if (last != first)
        missed |= touch_first_level(hierarchy, level, last, last ^ tag_flip, now + 1);
    if (missed) {
        __builtin_prefetch(last_level_set(hierarchy, address >> hierarchy->ll.line_bits));
        ARRAY_PUSH(hierarchy->misses, (FirstLevelMiss){address, site});
    }
}

// A hit is one comparison and one store. The hint comes from the access's first line and the tag
// from its last, so a straddling access fails the same comparison, provided that a hint can only
// lead into its own line's set and neighbouring lines lie in different sets.
ALWAYS_INLINE void run_first_level(Hierarchy *hierarchy, const TraceRecord *records, size_t count,
                                   unsigned line_bits, bool hints_stay_in_set)
{
    const uint64_t *tags = hierarchy->tags;
    uint64_t *last_uses = hierarchy->last_uses;
    uint64_t now = hierarchy->clock;

#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++, now += TICKS_PER_RECORD) {
        uint64_t first = records[i].address >> line_bits;
        uint64_t last = (records[i].address + (uint8_t)records[i].label) >> line_bits;
        uint32_t slot = hierarchy->hints[first % HIERARCHY_HINT_COUNT];
        if (USUALLY(tags[slot] == last && (hints_stay_in_set || first == last)))
            last_uses[slot] = now;
        else
            simulate_in_full(hierarchy, &records[i], now);
    }
    hierarchy->clock = now;
}

static bool touch_last_level(Hierarchy *hierarchy, uint64_t line)
{
    uint64_t *set = last_level_set(hierarchy, line);
    uint64_t displaced = ~line;

    for (uint32_t way = 0; way < hierarchy->ll.ways; way++) {
        uint64_t held = set[way];
        set[way] = displaced;
        if (held == ~line)
            return false;
        displaced = held;
    }
    return true;
}

// Running these after the batch gives the prefetches of their sets time to arrive.
static void run_last_level(Hierarchy *hierarchy, bool counts)
{
    ARRAY_FOR_EACH (miss, hierarchy->misses) {
        uint64_t first = miss->address >> hierarchy->ll.line_bits;
        uint64_t last = (miss->address + miss->site->size - 1) >> hierarchy->ll.line_bits;
        bool missed = touch_last_level(hierarchy, first);
        if (last != first)
            missed |= touch_last_level(hierarchy, last);
        miss->site->misses[0] += counts;
        miss->site->misses[1] += missed & counts;
    }
    hierarchy->misses.count = 0;
}

void hierarchy_run(Hierarchy *hierarchy, const TraceRecord *records, size_t count, bool counts)
{
    const CacheLevel *d1 = &hierarchy->d1;
    bool hints_stay_in_set = d1->sets > 1 && HIERARCHY_HINT_COUNT % d1->sets == 0;

    if (hints_stay_in_set && d1->line_bits == USUAL_LINE_BITS)
        run_first_level(hierarchy, records, count, USUAL_LINE_BITS, true);
    else
        run_first_level(hierarchy, records, count, d1->line_bits, false);
    run_last_level(hierarchy, counts);
}
