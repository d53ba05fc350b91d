#include "cachesim/trace.h"

#include "cachesim/settings.h"
#include "cachesim/tuned.h"
#include "plugin/cache_options.h"
#include "plugin/region.h"
#include "plugin/scratch.h"
#include "simulator/predictor.h"

enum {
    // A batch stays in the host's second-level cache. One that fitted the first was 3% slower.
    BATCH_ACCESSES = 4096,
    BATCH_BRANCHES = 4096,

    // Room is not tested while control moves forward within a window. An instruction is at least a
    // byte, and a Tally has room for its records. Pages that are never reached cost nothing.
    UNTESTED_INSTRUCTIONS = TRACE_WINDOW_SIZE + 2 * TRACE_BLOCK_INSTRUCTIONS,
    MOST_ACCESSES = BATCH_ACCESSES + UNTESTED_INSTRUCTIONS * UINT8_MAX,
    MOST_BRANCHES = BATCH_BRANCHES + UNTESTED_INSTRUCTIONS * 2,
};

// A buffer, with the translation-time view of how far the current block has filled it.
typedef struct {
    ScratchWord cursor_word;
    IRExpr *cursor; // As it was when the block started; NULL until needed.
    uint64_t written, committed;
} Stream;

static TraceRecord access_buffer[MOST_ACCESSES];
static BranchRecord branch_buffer[MOST_BRANCHES];
static Stream accesses = {.cursor_word = SCRATCH_FIRST_FOR_TOOL};
static Stream branches = {.cursor_word = SCRATCH_FIRST_FOR_TOOL + 1};

static Hierarchy *hierarchy;
static Predictor predictor;
static uint64_t smallest_line_size;
static Map labels; // So that code which is translated again adds no sites.

static BranchRecord last_branch;

static void rewind_streams(void)
{
    scratch_write(accesses.cursor_word, (uintptr_t)access_buffer);
    scratch_write(branches.cursor_word, (uintptr_t)branch_buffer);
}

void trace_start(Hierarchy *caches)
{
    hierarchy = caches;
    smallest_line_size = min_u64(min_u64(cache_options.i1.line_size, cache_options.d1.line_size),
                                 cache_options.ll.line_size);
    rewind_streams();
}

size_t trace_position(const TraceRecord *record)
{
    return (size_t)(record - access_buffer);
}

void trace_drain(void)
{
    size_t access_count = trace_position((TraceRecord *)scratch_read(accesses.cursor_word));
    const BranchRecord *branches_end = (BranchRecord *)scratch_read(branches.cursor_word);
    bool counts = region_is_measuring();

    if (hierarchy)
        hierarchy_run(hierarchy, access_buffer, access_count, counts);
    predictor_run_conditional(&predictor, branch_buffer, (size_t)(branches_end - branch_buffer),
                              counts);
    rewind_streams();
}

void trace_keep_records(unsigned count)
{
    scratch_write(accesses.cursor_word,
                  scratch_read(accesses.cursor_word) + count * sizeof(TraceRecord));
}

// Nothing is live in host registers yet, so the call forces no spills.
static void emit_room_test(IRSB *out)
{
    RoomTest tests[] = {
        {scratch_offset(accesses.cursor_word), access_buffer + BATCH_ACCESSES},
        {scratch_offset(branches.cursor_word), branch_buffer + BATCH_BRANCHES},
    };

    if (tuned_emit_room_test(out, tests, trace_drain))
        return;
    for (const RoomTest *test = tests; test < tests + COUNT_OF(tests); test++) {
        IRExpr *cursor = ir_bind(out, IRExpr_Get(test->cursor_offset, Ity_I64));
        IRExpr *is_full = ir_binary(out, Iop_CmpLT64U, ir_word((uintptr_t)test->limit), cursor);
        IRDirty *call = IR_CALL(out, trace_drain, mkIRExprVec_0());
        call->guard = is_full;
        scratch_declare_use(call);
    }
}

void trace_emit_block_start(IRSB *out, bool may_loop)
{
    accesses = (Stream){.cursor_word = accesses.cursor_word};
    branches = (Stream){.cursor_word = branches.cursor_word};
    if (may_loop && (settings.simulate_caches || settings.simulate_branches))
        emit_room_test(out);
}

// The address of the next SIZE bytes.
static IRExpr *emit_place(IRSB *out, Stream *stream, size_t size)
{
    if (!stream->cursor)
        stream->cursor = scratch_emit_read(out, stream->cursor_word);
    stream->written += size;
    return ir_add(out, stream->cursor, stream->written - size);
}

static void emit_word(IRSB *out, Stream *stream, IRExpr *value)
{
    ir_store(out, emit_place(out, stream, sizeof(uint64_t)), value);
}

IRExpr *trace_emit_next_record(IRSB *out)
{
    return emit_place(out, &accesses, 0);
}

// A line's accesses of one size share a site, unless each needs its own stride.
static IRExpr *label_of(LineCosts *line, Event references, uint64_t size, uint64_t identity)
{
    uint64_t *misses = &line->counts[references + 1];
    uint64_t kind = (settings.explain ? identity << 8 : 0) | size;
    uint64_t label = (uintptr_t)map_get(&labels, (uintptr_t)misses, kind);

    if (!label) {
        label = hierarchy_add_site(hierarchy, (AccessSite){misses, 0, size});
        map_put(&labels, (uintptr_t)misses, kind, (void *)label);
    }
    return ir_word(label);
}

static void record_if_enabled(TraceRecord *record, uint64_t is_enabled, uint64_t address,
                              uint64_t label)
{
    uint64_t *references = hierarchy->sites.items[label >> LABEL_SITE_SHIFT].misses - 1;

    *record = is_enabled ? (TraceRecord){address, label} : TRACE_RECORD_NOTHING;
    *references += is_enabled && region_is_measuring();
}

// A masked instruction has a guarded access for each lane. Inline code for a block full of them
// would exhaust VEX's memory.
static void emit_guarded_record(IRSB *out, const Access *access, IRExpr *label)
{
    IRExpr *record = emit_place(out, &accesses, sizeof(TraceRecord));
    IRExpr *is_enabled = ir_bind(out, IRExpr_Unop(Iop_1Uto64, access->guard));

    IR_CALL(out, record_if_enabled, mkIRExprVec_4(record, is_enabled, access->address, label));
}

void trace_emit_data(IRSB *out, LineCosts *line, Event references, const Access *access,
                     uint64_t identity)
{
    IRExpr *label =
        label_of(line, references, min_u64((uint64_t)access->size, smallest_line_size), identity);

    if (access->guard) {
        emit_guarded_record(out, access, label);
    } else {
        emit_word(out, &accesses, access->address);
        emit_word(out, &accesses, label);
    }
}

static void emit_commit(IRSB *out, Stream *stream)
{
    if (stream->committed != stream->written)
        scratch_emit_write(out, stream->cursor_word, ir_add(out, stream->cursor, stream->written));
    stream->committed = stream->written;
}

void trace_emit_stretch_end(IRSB *out, Stretch *stretch, bool taken)
{
    uint64_t *executions = &stretch->exit.executions;

    if (stretch->ending == ENDS_IN_CONDITIONAL_BRANCH) {
        last_branch = branch_record(&stretch->exit, taken);
        emit_word(out, &branches, ir_word(last_branch));
    } else if (!region_always_measures() || !tuned_emit_increment(out, executions)) {
        ir_add_to_counter(out, executions, region_emit_weight(out));
    }
    emit_commit(out, &accesses);
    emit_commit(out, &branches);
}

void trace_emit_other_outcome(IRSB *out)
{
    branches.written -= sizeof(BranchRecord);
    emit_word(out, &branches, ir_word(last_branch ^ 1));
}

// The whole predictor is a comparison and a store, which cost less than a record would.
void trace_emit_indirect_branch(IRSB *out, Stretch *stretch, IRExpr *target)
{
    uint64_t *last_target = predictor_last_target(&predictor, stretch->exit.address);
    uint64_t *mispredictions = &stretch->exit.mispredictions;

    if (region_always_measures() &&
        tuned_emit_target_test(out, last_target, target, mispredictions))
        return;
    IRExpr *slot = ir_word((uintptr_t)last_target);
    IRExpr *differs = ir_binary(out, Iop_CmpNE64, ir_load(out, slot), target);
    ir_add_to_counter(out, mispredictions, region_emit_weight_if(out, differs));
    ir_store(out, slot, target);
}
