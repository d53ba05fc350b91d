#include "simulator/explainer.h"

#include "base/arena.h"

// About the line in one slot of D1.
typedef struct {
    Findings *fetcher; // NULL if the miss was not counted.
    uint32_t bytes_credited;
    uint32_t ideal_entry; // Zero if the ideal cache has evicted the line.
} Resident;

// What a site's last counted miss looked up.
typedef struct {
    Findings *findings;
    DataMisses *data;
} Shortcut;

struct Explainer {
    Hierarchy *hierarchy;
    DataLocator *locate;
    IdealCache ideal[LEVEL_COUNT];
    uint64_t last_level_clock;

    size_t slot_count;
    Resident *residents;
    UseLog log;
    ARRAY(uint64_t) last_addresses; // By site; zero before the first access.
    ARRAY(Shortcut) shortcuts;      // By site.

    // For each counted D1 miss of the batch, in order.
    ARRAY(Shortcut) pending;
    size_t next_pending;

    Map findings;    // By the address of the counters.
    Map data_misses; // By findings and data.
    Arena arena;
};

Explainer *explainer_new(Hierarchy *hierarchy, DataLocator *locate)
{
    Explainer *explainer = host_alloc(sizeof *explainer);
    size_t lines = shape_slots(&hierarchy->d1.shape);

    explainer->hierarchy = hierarchy;
    explainer->locate = locate;
    ideal_cache_init(&explainer->ideal[LEVEL_FIRST], lines, hierarchy->d1.last_uses);
    ideal_cache_init(&explainer->ideal[LEVEL_LAST], shape_slots(&hierarchy->ll.shape), NULL);
    explainer->slot_count = 1 + lines;
    explainer->residents = host_alloc(explainer->slot_count * sizeof(Resident));
    explainer->log.masks = host_alloc(explainer->slot_count * sizeof(uint64_t));
    hierarchy->explainer = explainer;
    return explainer;
}

void explainer_zero(Explainer *explainer)
{
    for (size_t slot = 0; slot < explainer->slot_count; slot++)
        explainer->residents[slot].fetcher = NULL;
    ARRAY_FOR_EACH (shortcut, explainer->shortcuts)
        *shortcut = (Shortcut){0};
    map_free(&explainer->findings);
    map_free(&explainer->data_misses);
    arena_free(&explainer->arena);
}

const Findings *explainer_findings(const Explainer *explainer, const uint64_t *misses)
{
    return map_get(&explainer->findings, (uintptr_t)misses, 0);
}

static Findings *findings_of(Explainer *explainer, const AccessSite *site)
{
    Findings *findings = map_get(&explainer->findings, (uintptr_t)site->misses, 0);

    if (!findings) {
        findings = arena_alloc(&explainer->arena, sizeof *findings);
        map_put(&explainer->findings, (uintptr_t)site->misses, 0, findings);
    }
    return findings;
}

static DataMisses *misses_on(Explainer *explainer, Findings *findings, const void *data)
{
    DataMisses *misses = map_get(&explainer->data_misses, (uintptr_t)findings, (uintptr_t)data);

    if (!misses) {
        misses = arena_alloc(&explainer->arena, sizeof *misses);
        *misses = (DataMisses){.next = findings->data, .data = data};
        findings->data = misses;
        map_put(&explainer->data_misses, (uintptr_t)findings, (uintptr_t)data, misses);
    }
    return misses;
}

static void credit_use(Explainer *explainer, size_t slot)
{
    Resident *resident = &explainer->residents[slot];
    unsigned line_bits = explainer->hierarchy->d1.shape.line_bits;

    if (!resident->fetcher)
        return;
    uint32_t bytes = (uint32_t)__builtin_popcountll(explainer->log.masks[slot])
                     << data_cache_part_bits(line_bits);
    resident->fetcher->bytes_used += bytes - resident->bytes_credited;
    resident->bytes_credited = bytes;
}

void explainer_settle(Explainer *explainer)
{
    for (size_t slot = 0; slot < explainer->slot_count; slot++)
        credit_use(explainer, slot);
}

void explainer_begin_batch(Explainer *explainer)
{
    const Hierarchy *hierarchy = explainer->hierarchy;

    while (explainer->shortcuts.count < hierarchy->sites.count) {
        ARRAY_PUSH(explainer->shortcuts, (Shortcut){0});
        ARRAY_PUSH(explainer->last_addresses, 0);
    }
    explainer->log.sites = hierarchy->sites.items;
    explainer->log.last_addresses = explainer->last_addresses.items;
    explainer->pending.count = explainer->next_pending = 0;
}

const TraceRecord *explainer_run_hits(Explainer *explainer, const TraceRecord *records)
{
    return data_cache_run_logged_hits(&explainer->hierarchy->d1, records, &explainer->log);
}

static Findings *count_miss(Explainer *explainer, size_t site, uint64_t address, MissCause cause)
{
    Shortcut *shortcut = &explainer->shortcuts.items[site];
    uint64_t last_address = explainer->last_addresses.items[site];
    const void *data = explainer->locate(address);

    if (!shortcut->findings)
        shortcut->findings = findings_of(explainer, &explainer->log.sites[site]);
    if (!shortcut->data || shortcut->data->data != data)
        shortcut->data = misses_on(explainer, shortcut->findings, data);
    shortcut->findings->causes[LEVEL_FIRST][cause]++;
    shortcut->data->misses[LEVEL_FIRST]++;
    ARRAY_PUSH(explainer->pending, *shortcut);
    if (last_address)
        findings_vote(shortcut->findings, (int64_t)(address - last_address));
    return shortcut->findings;
}

static void evict(Explainer *explainer, uint32_t slot)
{
    credit_use(explainer, slot);
    if (explainer->residents[slot].ideal_entry)
        ideal_cache_leave_slot(&explainer->ideal[LEVEL_FIRST],
                               explainer->residents[slot].ideal_entry);
    explainer->residents[slot] = (Resident){0};
    explainer->log.masks[slot] = 0;
}

// A line that only D1 still holds must not hit unnoticed, since that is a miss of the ideal cache.
static MissCause touch_ideal(Explainer *explainer, uint64_t line, uint32_t slot)
{
    DataCache *d1 = &explainer->hierarchy->d1;
    IdealTouch touch = ideal_cache_touch(&explainer->ideal[LEVEL_FIRST], line, d1->clock, slot);

    if (touch.evicted_slot) {
        explainer->residents[touch.evicted_slot].ideal_entry = 0;
        data_cache_forget_hint(d1, touch.evicted_slot);
    }
    explainer->residents[slot].ideal_entry = touch.entry;
    return touch.cause;
}

bool explainer_access(Explainer *explainer, const TraceRecord *record, bool counts)
{
    DataCache *d1 = &explainer->hierarchy->d1;
    uint64_t line_size = (uint64_t)1 << d1->shape.line_bits;
    size_t site = record->label >> LABEL_SITE_SHIFT;
    uint64_t end = record->address + explainer->log.sites[site].size;
    Findings *findings = NULL;
    bool missed = false;

    for (uint64_t address = record->address, size; address != end; address += size) {
        uint64_t line = address >> d1->shape.line_bits, offset = address & (line_size - 1);
        Touch touch = data_cache_place(d1, line);
        if (touch.missed)
            evict(explainer, touch.slot);
        Resident *resident = &explainer->residents[touch.slot];
        MissCause cause =
            resident->ideal_entry ? CAUSE_CONFLICT : touch_ideal(explainer, line, touch.slot);
        if (touch.missed && counts) {
            findings = findings ? findings : count_miss(explainer, site, record->address, cause);
            findings->bytes_fetched += line_size;
            resident->fetcher = findings;
        }
        missed |= touch.missed;
        size = min_u64(end - address, line_size - offset);
        explainer->log.masks[touch.slot] |= data_cache_mask(d1->shape.line_bits, offset, size);
        d1->last_uses[touch.slot] = d1->clock++;
    }
    explainer->last_addresses.items[site] = record->address;
    return missed;
}

// A hit takes two dependent reads of large tables. Started for the whole batch, they overlap.
void explainer_prefetch_last_level(const Explainer *explainer)
{
    const Hierarchy *hierarchy = explainer->hierarchy;
    const IdealCache *ideal = &explainer->ideal[LEVEL_LAST];

    ARRAY_FOR_EACH (miss, hierarchy->record_misses) {
        uint32_t entry = *ideal_cache_bucket(ideal, miss->address >> hierarchy->ll.shape.line_bits);
        __builtin_prefetch(&ideal->entries[entry]);
    }
}

static MissCause touch_ideal_last_level(Explainer *explainer, uint64_t line)
{
    return ideal_cache_touch(&explainer->ideal[LEVEL_LAST], line, ++explainer->last_level_clock, 0)
        .cause;
}

void explainer_note_last_level(Explainer *explainer, const FirstLevelMiss *miss, bool missed_first,
                               bool missed_last, bool counts)
{
    unsigned line_bits = explainer->hierarchy->ll.shape.line_bits;
    uint64_t first = miss->address >> line_bits;
    uint64_t last = (miss->address + miss->site.size - 1) >> line_bits;
    MissCause cause = touch_ideal_last_level(explainer, first);
    bool missed = missed_first || missed_last;

    if (last != first) {
        MissCause cause_of_last = touch_ideal_last_level(explainer, last);
        cause = missed_first ? cause : cause_of_last;
    }
    if (counts && !miss->site.fetch_address) {
        const Shortcut *pending = &explainer->pending.items[explainer->next_pending++];
        pending->findings->causes[LEVEL_LAST][cause] += missed;
        pending->data->misses[LEVEL_LAST] += missed;
    } else if (counts && missed) {
        findings_of(explainer, &miss->site)->causes[LEVEL_LAST][cause]++;
    }
}
