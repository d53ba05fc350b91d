#include "cachesim/trace.h"

#include "cachesim/settings.h"
#include "plugin/region.h"
#include "plugin/scratch.h"
#include "simulator/hierarchy.h"
#include "simulator/predictor.h"

enum {
    // Small enough to stay in the host's first-level cache.
    BATCH_RECORDS = 512,

    // Room is tested once for each block, which VEX keeps far below this many records.
    BLOCK_RECORDS = 4096,

    // A block has a branch record for each exit and at least one fetch record.
    BLOCK_BRANCHES = 128,
};

// A buffer, with the translation-time view of how far the current block has filled it.
typedef struct {
    ScratchWord cursor_word;
    IRExpr *cursor; // As it was when the block started; NULL until needed.
    uint64_t written, committed;
} Stream;

static TraceRecord access_buffer[BATCH_RECORDS + BLOCK_RECORDS];
static BranchRecord branch_buffer[(BATCH_RECORDS + 1) * BLOCK_BRANCHES];
static Stream accesses = {.cursor_word = SCRATCH_FIRST_FOR_TOOL};
static Stream branches = {.cursor_word = SCRATCH_FIRST_FOR_TOOL + 1};

static Hierarchy *hierarchy;
static Predictor predictor;
static uint64_t smallest_line_size;
static Map labels; // So that code which is translated again adds no sites.

static uint64_t last_fetch_probe;
static BranchRecord last_branch;

static void rewind_streams(void)
{
    scratch_write(accesses.cursor_word, (uintptr_t)access_buffer);
    scratch_write(branches.cursor_word, (uintptr_t)branch_buffer);
}

void trace_start(void)
{
    if (settings.simulate_caches)
        hierarchy = hierarchy_new(&settings.i1, &settings.d1, &settings.ll);
    smallest_line_size =
        min_u64(min_u64(settings.i1.line_size, settings.d1.line_size), settings.ll.line_size);
    rewind_streams();
}

void trace_drain(void)
{
    const TraceRecord *accesses_end = (TraceRecord *)scratch_read(accesses.cursor_word);
    const BranchRecord *branches_end = (BranchRecord *)scratch_read(branches.cursor_word);

    if (accesses_end != access_buffer)
        hierarchy_run(hierarchy, access_buffer, (size_t)(accesses_end - access_buffer),
                      region_is_measuring());
    predictor_run_conditional(&predictor, branch_buffer, (size_t)(branches_end - branch_buffer),
                              region_is_measuring());
    rewind_streams();
}

void trace_keep_records(unsigned count)
{
    scratch_write(accesses.cursor_word,
                  scratch_read(accesses.cursor_word) + count * sizeof(TraceRecord));
}

// Nothing is live in host registers yet, so the guarded call forces no spills.
static void emit_room_test(IRSB *out, const Stream *stream, const void *limit)
{
    IRExpr *cursor = scratch_emit_read(out, stream->cursor_word);
    IRExpr *is_full = ir_binary(out, Iop_CmpLT64U, ir_word((uintptr_t)limit), cursor);
    IRDirty *call = IR_CALL(out, trace_drain, mkIRExprVec_0());

    call->guard = is_full;
    scratch_declare_use(call);
}

void trace_emit_block_start(IRSB *out)
{
    accesses = (Stream){.cursor_word = accesses.cursor_word};
    branches = (Stream){.cursor_word = branches.cursor_word};
    last_fetch_probe = 0;
    if (settings.simulate_caches)
        emit_room_test(out, &accesses, access_buffer + BATCH_RECORDS);
    else if (settings.simulate_branches)
        emit_room_test(out, &branches, branch_buffer + BATCH_RECORDS);
}

static void emit_word(IRSB *out, Stream *stream, IRExpr *value)
{
    if (!stream->cursor)
        stream->cursor = scratch_emit_read(out, stream->cursor_word);
    ir_store(out, ir_add(out, stream->cursor, stream->written), value);
    stream->written += sizeof(uint64_t);
}

static void emit_record(IRSB *out, IRExpr *address, IRExpr *label)
{
    tl_assert(accesses.written < BLOCK_RECORDS * sizeof(TraceRecord));
    emit_word(out, &accesses, address);
    emit_word(out, &accesses, label);
}

static IRExpr *label_of(LineCosts *line, Event references, Addr fetch_address, uint64_t size)
{
    uint64_t *misses = &line->counts[references + 1];
    uint64_t extent = fetch_address << 16 | size;
    uint64_t label = (uintptr_t)map_get(&labels, (uintptr_t)misses, extent);

    if (!label) {
        label = hierarchy_add_site(hierarchy, (AccessSite){misses, fetch_address, size});
        map_put(&labels, (uintptr_t)misses, extent, (void *)label);
    }
    return ir_word(label);
}

uint8_t trace_emit_fetch(IRSB *out, LineCosts *line, const Instruction *instruction)
{
    Addr ends[] = {instruction->address, instruction->address + instruction->length - 1};
    uint8_t records = 0;

    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        uint64_t probe = hierarchy_fetch_probe(hierarchy, ends[i]);
        if (probe == last_fetch_probe)
            continue;
        emit_record(out, ir_word(probe),
                    label_of(line, EVENT_IR, instruction->address, instruction->length));
        last_fetch_probe = probe;
        records++;
    }
    return records;
}

static IRExpr *if_enabled(IRSB *out, const Access *access, IRExpr *value, uint64_t otherwise)
{
    return access->guard ? ir_bind(out, IRExpr_ITE(access->guard, value, ir_word(otherwise)))
                         : value;
}

void trace_emit_data(IRSB *out, LineCosts *line, Event references, const Access *access)
{
    uint64_t size = min_u64((uint64_t)access->size, smallest_line_size);
    IRExpr *address = if_enabled(out, access, access->address, TRACE_RECORD_NOTHING.address);
    IRExpr *label =
        if_enabled(out, access, label_of(line, references, 0, size), TRACE_RECORD_NOTHING.label);

    emit_record(out, address, label);
}

void trace_emit_conditional_branch(IRSB *out, Stretch *stretch, bool taken)
{
    tl_assert(branches.written < BLOCK_BRANCHES * sizeof(BranchRecord));
    last_branch = branch_record(&stretch->exit, taken);
    emit_word(out, &branches, ir_word(last_branch));
}

void trace_emit_other_outcome(IRSB *out)
{
    branches.written -= sizeof(BranchRecord);
    emit_word(out, &branches, ir_word(last_branch ^ 1));
}

static void predict_indirect(ExitCounts *branch, uint64_t target)
{
    predictor_run_indirect(&predictor, branch, target, region_is_measuring());
}

void trace_emit_indirect_branch(IRSB *out, Stretch *stretch, IRExpr *target)
{
    IR_CALL(out, predict_indirect, mkIRExprVec_2(ir_word((uintptr_t)&stretch->exit), target));
}

static void emit_stream_commit(IRSB *out, Stream *stream)
{
    if (stream->committed != stream->written)
        scratch_emit_write(out, stream->cursor_word, ir_add(out, stream->cursor, stream->written));
    stream->committed = stream->written;
}

void trace_emit_commit(IRSB *out)
{
    emit_stream_commit(out, &accesses);
    emit_stream_commit(out, &branches);
}
