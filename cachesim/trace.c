#include "cachesim/trace.h"

#include "cachesim/settings.h"
#include "plugin/region.h"
#include "plugin/scratch.h"
#include "simulator/predictor.h"

enum {
    // Small enough for a batch to stay in the host's first-level cache.
    BATCH_STRETCHES = 512,

    // Room is not tested while control moves forward within a window. An instruction is at least a
    // byte, and ends at most three stretches.
    MOST_STRETCHES = BATCH_STRETCHES + 3 * (TRACE_WINDOW_SIZE + 2 * TRACE_BLOCK_INSTRUCTIONS),

    // VEX keeps a block far below this. Pages of the buffer that are never reached cost nothing.
    BLOCK_ACCESSES = 4096,
    MOST_ACCESSES = (BATCH_STRETCHES + 2) * BLOCK_ACCESSES + TRACE_WINDOW_SIZE * UINT8_MAX,
};

// A buffer, with the translation-time view of how far the current block has filled it.
typedef struct {
    ScratchWord cursor_word;
    IRExpr *cursor; // As it was when the block started; NULL until needed.
    uint64_t written, committed;
} Stream;

static TraceRecord access_buffer[MOST_ACCESSES];
static PassageRecord stretch_buffer[MOST_STRETCHES];
static Stream accesses = {.cursor_word = SCRATCH_FIRST_FOR_TOOL};
static Stream stretches = {.cursor_word = SCRATCH_FIRST_FOR_TOOL + 1};

static Hierarchy *hierarchy;
static Predictor predictor;
static uint64_t smallest_line_size;
static Map labels; // So that code which is translated again adds no sites.

static Addr instruction_address;
static uint64_t accesses_of_instruction;
static PassageRecord last_branch;

static void rewind_streams(void)
{
    scratch_write(accesses.cursor_word, (uintptr_t)access_buffer);
    scratch_write(stretches.cursor_word, (uintptr_t)stretch_buffer);
}

void trace_start(Hierarchy *caches)
{
    hierarchy = caches;
    smallest_line_size =
        min_u64(min_u64(settings.i1.line_size, settings.d1.line_size), settings.ll.line_size);
    rewind_streams();
}

void trace_drain(void)
{
    size_t count = (size_t)((PassageRecord *)scratch_read(stretches.cursor_word) - stretch_buffer);
    bool counts = region_is_measuring();

    if (!count)
        return;
    if (hierarchy) {
        TraceRecord *end = (TraceRecord *)scratch_read(accesses.cursor_word);
        count = hierarchy_fetch_passages(hierarchy, stretch_buffer, count, counts);
        hierarchy_run(hierarchy, access_buffer, (size_t)(end - access_buffer), counts);
    }
    predictor_run_conditional(&predictor, stretch_buffer, count, counts);
    rewind_streams();
}

static void advance(const Stream *stream, size_t bytes)
{
    scratch_write(stream->cursor_word, scratch_read(stream->cursor_word) + bytes);
}

void trace_keep_before_fault(const Stretch *stretch, uint32_t completed)
{
    static Passage cut;
    uint32_t access_count = 0;

    if (!hierarchy)
        return;
    for (uint32_t i = 0; i < completed; i++)
        access_count += stretch->tallies[i].trace_records;
    cut = hierarchy_cut_passage(hierarchy, &stretch->passage, stretch_address(stretch, completed),
                                access_count);
    *(PassageRecord *)scratch_read(stretches.cursor_word) = passage_record(&cut, false);
    advance(&stretches, sizeof(PassageRecord));
    advance(&accesses, access_count * sizeof(TraceRecord));
    trace_drain();
}

// Nothing is live in host registers yet, so the guarded call forces no spills.
static void emit_room_test(IRSB *out)
{
    IRExpr *cursor = scratch_emit_read(out, stretches.cursor_word);
    IRExpr *limit = ir_word((uintptr_t)(stretch_buffer + BATCH_STRETCHES));
    IRExpr *is_full = ir_binary(out, Iop_CmpLT64U, limit, cursor);
    IRDirty *call = IR_CALL(out, trace_drain, mkIRExprVec_0());

    call->guard = is_full;
    scratch_declare_use(call);
}

void trace_emit_block_start(IRSB *out, bool may_loop)
{
    accesses = (Stream){.cursor_word = accesses.cursor_word};
    stretches = (Stream){.cursor_word = stretches.cursor_word};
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

static uint32_t accesses_of_stretch(void)
{
    return (uint32_t)((accesses.written - accesses.committed) / sizeof(TraceRecord));
}

void trace_add_instruction(LineCosts *line, const Instruction *instruction)
{
    AccessSite site = {&line->counts[EVENT_I1MR], instruction->address, instruction->length};

    hierarchy_add_instruction(hierarchy, site, accesses_of_stretch());
    instruction_address = instruction->address;
    accesses_of_instruction = 0;
}

// A line's accesses of one size share a site, unless each needs its own stride.
static IRExpr *label_of(LineCosts *line, Event references, uint64_t size)
{
    uint64_t *misses = &line->counts[references + 1];
    uint64_t identity = settings.explain ? instruction_address << 8 | accesses_of_instruction++ : 0;
    uint64_t kind = identity << 8 | size;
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

void trace_emit_data(IRSB *out, LineCosts *line, Event references, const Access *access)
{
    IRExpr *label = label_of(line, references, min_u64((uint64_t)access->size, smallest_line_size));

    tl_assert(accesses.written < BLOCK_ACCESSES * sizeof(TraceRecord));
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
    Passage *passage = &stretch->passage;

    if (stretch->ending == ENDS_IN_CONDITIONAL_BRANCH)
        predictor_prepare(passage);
    if (hierarchy) {
        hierarchy_end_passage(hierarchy, passage, accesses_of_stretch());
    } else {
        ir_add_to_counter(out, &stretch->exit.executions, region_emit_weight(out));
        if (!passage->conditional_branches)
            return;
    }
    last_branch = passage_record(passage, taken);
    emit_word(out, &stretches, ir_word(last_branch));
    emit_commit(out, &accesses);
    emit_commit(out, &stretches);
}

void trace_emit_other_outcome(IRSB *out)
{
    stretches.written -= sizeof(PassageRecord);
    emit_word(out, &stretches, ir_word(last_branch ^ 1));
}

// The whole predictor is a comparison and a store, which cost less than a record would.
void trace_emit_indirect_branch(IRSB *out, Stretch *stretch, IRExpr *target)
{
    IRExpr *slot = ir_word((uintptr_t)predictor_last_target(&predictor, stretch->exit.address));
    IRExpr *differs = ir_binary(out, Iop_CmpNE64, ir_load(out, slot), target);

    ir_add_to_counter(out, &stretch->exit.mispredictions, region_emit_weight_if(out, differs));
    ir_store(out, slot, target);
}
