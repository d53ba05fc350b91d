#include "callcount/caches.h"

#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "plugin/cache_options.h"
#include "plugin/region.h"
#include "simulator/hierarchy.h"

// Each is followed by the events of its first-level and last-level misses.
typedef enum { FETCHES = 0, READS = 3, WRITES = 6 } References;

struct Probe {
    uint64_t misses[2]; // Not yet charged.
    uint64_t label;
    Line *line;
    References references;
};

// VEX keeps a block far below this.
enum { MOST_NOTES = 4096 };

static Hierarchy *hierarchy;
static Note notes[MOST_NOTES];
static size_t notes_before_fault;
static Map probes;
static Arena arena;

static struct {
    size_t note_count; // Of the stretch.
    uint64_t last_fetch;
} translation;

void caches_start(void)
{
    if (settings.simulates_caches)
        hierarchy = hierarchy_new(&cache_options.i1, &cache_options.d1, &cache_options.ll);
}

static void charge(Probe *probe, uint64_t *frame_counts)
{
    uint64_t found[] = {probe->references != FETCHES, probe->misses[0], probe->misses[1]};
    uint64_t *line_counts = probe->line ? lines_counts(probe->line) : NULL;

    for (size_t i = 0; i < COUNT_OF(found); i++) {
        frame_counts[probe->references + i] += found[i];
        if (line_counts)
            line_counts[probe->references + i] += found[i];
    }
    probe->misses[0] = probe->misses[1] = 0;
}

static void simulate(const Note *first, size_t count)
{
    static TraceRecord records[MOST_NOTES];
    uint64_t counts[MOST_EVENTS] = {0};

    for (size_t i = 0; i < count; i++)
        records[i] = first[i].probe ? (TraceRecord){first[i].address, first[i].probe->label}
                                    : TRACE_RECORD_NOTHING;
    hierarchy_run(hierarchy, records, count, region_is_measuring());
    if (!region_is_measuring())
        return;
    for (size_t i = 0; i < count; i++)
        if (first[i].probe)
            charge(first[i].probe, counts);
    stack_add_simulated(tracker.running, counts);
}

void caches_simulate(size_t count)
{
    simulate(notes, count);
}

void caches_simulate_before_fault(const Tally *tally)
{
    if (tally->trace_records)
        simulate(notes + notes_before_fault, tally->trace_records);
    notes_before_fault += tally->trace_records;
}

void caches_end_fault(void)
{
    notes_before_fault = 0;
}

void caches_begin_block(void)
{
    translation.last_fetch = 0;
}

// Code that is translated again gets the same probes.
static Probe *probe_for(Line *line, References references, Addr fetch_address, uint64_t size)
{
    uint64_t kind = fetch_address << 16 | size << 4 | references;
    Probe *probe = map_get(&probes, (uintptr_t)line, kind);

    if (!probe) {
        probe = arena_alloc(&arena, sizeof *probe);
        *probe = (Probe){.line = line, .references = references};
        probe->label =
            hierarchy_add_site(hierarchy, (AccessSite){probe->misses, fetch_address, size});
        map_put(&probes, (uintptr_t)line, kind, probe);
    }
    return probe;
}

size_t caches_choose_fetches(const Tally *tally, Addr address, UInt length, Note fetches[2])
{
    Addr ends[] = {address, address + length - 1};
    size_t count = 0;

    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        uint64_t fetch = hierarchy_fetch_probe(hierarchy, ends[i]);
        if (fetch != translation.last_fetch)
            fetches[count++] = (Note){fetch, probe_for(tally->owner, FETCHES, address, length)};
        translation.last_fetch = fetch;
    }
    return count;
}

Probe *caches_probe_of(const Tally *tally, Reference reference)
{
    return probe_for(tally->owner, reference.is_write ? WRITES : READS, 0, reference.size);
}

Note *caches_add_note(Tally *tally)
{
    tl_assert(translation.note_count < MOST_NOTES);
    tally->trace_records++;
    return &notes[translation.note_count++];
}

size_t caches_end_stretch(void)
{
    size_t count = translation.note_count;

    translation.note_count = 0;
    return count;
}
