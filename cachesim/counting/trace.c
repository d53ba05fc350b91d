#include "cachesim/counting/trace.h"

#include "cachesim/counting/settings.h"
#include "plugin/region.h"
#include "simulator/predictor.h"

enum {
    // A batch stays in the host's second-level cache. Smaller ones would drain too often.
    BATCH_ACCESSES = 4096,
    BATCH_BRANCHES = 4096,

    // Room is not tested while control moves forward within an aligned window. An instruction is at
    // least a byte, and a Tally has room for its records. Pages never reached cost nothing.
    WINDOW_SIZE = 1024,
    MOST_BLOCK_INSTRUCTIONS = 100,
    UNTESTED_INSTRUCTIONS = WINDOW_SIZE + 2 * MOST_BLOCK_INSTRUCTIONS,
    MOST_ACCESSES = BATCH_ACCESSES + UNTESTED_INSTRUCTIONS * UINT8_MAX,
    MOST_BRANCHES = BATCH_BRANCHES + UNTESTED_INSTRUCTIONS * 2,
};

static TraceRecord access_buffer[MOST_ACCESSES];
static BranchRecord branch_buffer[MOST_BRANCHES];

const RoomTest trace_room_tests[2] = {
    {SCRATCH_ACCESS_CURSOR, access_buffer + BATCH_ACCESSES},
    {SCRATCH_BRANCH_CURSOR, branch_buffer + BATCH_BRANCHES},
};

static Hierarchy *hierarchy;
static Predictor predictor;
static Map labels; // So that code which is translated again adds no sites.

static void rewind_cursors(void)
{
    scratch_write(SCRATCH_ACCESS_CURSOR, (uintptr_t)access_buffer);
    scratch_write(SCRATCH_BRANCH_CURSOR, (uintptr_t)branch_buffer);
}

void trace_start(Hierarchy *caches)
{
    hierarchy = caches;
    rewind_cursors();
}

size_t trace_position(const TraceRecord *record)
{
    return (size_t)(record - access_buffer);
}

void trace_drain(void)
{
    size_t access_count = trace_position((TraceRecord *)scratch_read(SCRATCH_ACCESS_CURSOR));
    const BranchRecord *branches_end = (BranchRecord *)scratch_read(SCRATCH_BRANCH_CURSOR);
    bool counts = region_is_measuring();

    if (hierarchy)
        hierarchy_run(hierarchy, access_buffer, access_count, counts);
    predictor_run_conditional(&predictor, branch_buffer, (size_t)(branches_end - branch_buffer),
                              counts);
    rewind_cursors();
}

void trace_keep_records(unsigned count)
{
    scratch_write(SCRATCH_ACCESS_CURSOR,
                  scratch_read(SCRATCH_ACCESS_CURSOR) + count * sizeof(TraceRecord));
}

void trace_record_masked(TraceRecord *record, uint64_t is_enabled, uint64_t address, uint64_t label)
{
    uint64_t *references = hierarchy->sites.items[label >> LABEL_SITE_SHIFT].misses - 1;

    *record = is_enabled ? (TraceRecord){address, label} : TRACE_RECORD_NOTHING;
    *references += is_enabled && region_is_measuring();
}

bool trace_may_loop(const VgCallbackClosure *origin, Addr instruction, Addr target)
{
    bool is_redirected = origin->nraddr != origin->readdr;

    return is_redirected || target <= instruction ||
           target / WINDOW_SIZE != origin->readdr / WINDOW_SIZE;
}

StretchEnding trace_branch_kind(InstructionForm form)
{
    if (!settings.simulate_branches)
        return ENDS_PLAINLY;
    if (form == FORM_CONDITIONAL_JUMP || form == FORM_REPEATED)
        return ENDS_IN_CONDITIONAL_BRANCH;
    return form == FORM_INDIRECT_JUMP ? ENDS_IN_INDIRECT_BRANCH : ENDS_PLAINLY;
}

// A line's accesses of one size share a site, unless each needs its own stride.
static uint64_t label_of(uint64_t *misses, uint64_t size, uint64_t identity)
{
    uint64_t kind = (settings.explain ? identity << 8 : 0) | size;
    uint64_t label = (uintptr_t)map_get(&labels, (uintptr_t)misses, kind);

    if (!label) {
        label = hierarchy_add_site(hierarchy, (AccessSite){misses, 0, size});
        map_put(&labels, (uintptr_t)misses, kind, (void *)label);
    }
    return label;
}

uint64_t trace_add_reference(Tally *tally, Addr instruction, Reference reference)
{
    LineCosts *line = tally->owner;
    uint64_t *misses = &line->counts[reference.is_write ? EVENT_D1MW : EVENT_D1MR];

    if (!reference.is_masked)
        (*(reference.is_write ? &tally->writes : &tally->reads))++;
    return label_of(misses, reference.size, instruction << 8 | tally->trace_records++);
}

uint64_t *trace_last_target(const Stretch *stretch)
{
    return predictor_last_target(&predictor, stretch->exit.address);
}
