#include "callcount/caches.h"

#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "plugin/cache_options.h"
#include "plugin/instruction.h"
#include "plugin/region.h"
#include "simulator/hierarchy.h"

// Each is followed by the events of its first-level and last-level misses.
typedef enum { FETCHES = 0, READS = 3, WRITES = 6 } References;

// One fetch or access of one line's code.
typedef struct {
    uint64_t misses[2]; // Not yet charged.
    uint64_t label;
    Line *line;
    References references;
} Probe;

typedef struct {
    uint64_t address;
    Probe *probe; // NULL if the access is masked out.
} Note;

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
    bool is_register_bit_test;
    Access last_read;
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
static IRExpr *probe_for(Line *line, References references, Addr fetch_address, uint64_t size)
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
    return ir_word((uintptr_t)probe);
}

static void emit_note(IRSB *out, Tally *tally, IRExpr *address, IRExpr *probe)
{
    tl_assert(translation.note_count < MOST_NOTES);
    Note *note = &notes[translation.note_count++];

    ir_store(out, ir_word((uintptr_t)&note->address), address);
    ir_store(out, ir_word((uintptr_t)&note->probe), probe);
    tally->trace_records++;
}

static void emit_fetch_of_byte(IRSB *out, Tally *tally, const Instruction *instruction, Addr byte)
{
    uint64_t fetch = hierarchy_fetch_probe(hierarchy, byte);

    if (fetch != translation.last_fetch)
        emit_note(out, tally, ir_word(fetch),
                  probe_for(tally->owner, FETCHES, instruction->address, instruction->length));
    translation.last_fetch = fetch;
}

void caches_emit_fetch(IRSB *out, Tally *tally, const Instruction *instruction)
{
    translation.is_register_bit_test =
        instruction_form(instruction->address) == FORM_REGISTER_BIT_TEST;
    translation.last_read.address = NULL;
    emit_fetch_of_byte(out, tally, instruction, instruction->address);
    emit_fetch_of_byte(out, tally, instruction, instruction->address + instruction->length - 1);
}

// As in cachesim, a read-modify-write is one read.
static bool writes_back(const Access *access)
{
    const Access *read = &translation.last_read;

    return read->address && access->kind != ACCESS_READ && !access->guard &&
           access->size == read->size && eqIRAtom(access->address, read->address);
}

void caches_emit_access(IRSB *out, Tally *tally, const Access *access)
{
    if (translation.is_register_bit_test || writes_back(access))
        return;
    uint64_t size = min_u64(min_u64((uint64_t)access->size, cache_options.i1.line_size),
                            min_u64(cache_options.d1.line_size, cache_options.ll.line_size));
    IRExpr *probe = probe_for(tally->owner, access->kind == ACCESS_WRITE ? WRITES : READS, 0, size);

    if (access->guard)
        probe = ir_bind(out, IRExpr_ITE(access->guard, probe, ir_word(0)));
    emit_note(out, tally, access->address, probe);
    translation.last_read = access->kind == ACCESS_WRITE || access->guard ? (Access){0} : *access;
}

void caches_emit_simulation(IRSB *out)
{
    if (translation.note_count)
        IR_CALL(out, simulate,
                mkIRExprVec_2(ir_word((uintptr_t)notes), ir_word(translation.note_count)));
    translation.note_count = 0;
}
