#include "cachesim/instrument.h"

#include "cachesim/counting/fetches.h"
#include "cachesim/counting/settings.h"
#include "cachesim/counting/trace.h"
#include "cachesim/tuned.h"
#include "plugin/region.h"
#include "simulator/predictor.h"

// How far the block has filled one of the trace's buffers.
typedef struct {
    ScratchWord cursor_word;
    IRExpr *cursor; // As it was when the block started; NULL until needed.
    uint64_t written, committed;
} Stream;

typedef struct {
    const IRSB *in;
    IRSB *out;
    Stream accesses, branches;
    Instruction instruction;
    StretchEnding branch_kind;
    LineCosts *line;
    Tally *tally; // NULL after an exit, until the instruction does more.
    bool has_branched;
} Translation;

static bool may_loop(const VgCallbackClosure *origin, const IRSB *in)
{
    Addr instruction = 0;

    for (Int i = 0; i < in->stmts_used; i++) {
        const IRStmt *statement = in->stmts[i];
        if (statement->tag == Ist_IMark)
            instruction = statement->Ist.IMark.addr;
        if (statement->tag == Ist_Exit &&
            trace_may_loop(origin, instruction, statement->Ist.Exit.dst->Ico.U64))
            return true;
    }
    return trace_may_loop(origin, instruction,
                          in->next->tag == Iex_Const ? in->next->Iex.Const.con->Ico.U64 : 0);
}

// Nothing is live in host registers yet, so the call forces no spills.
static void emit_room_test(IRSB *out)
{
    if (tuned_emit_room_test(out))
        return;
    for (size_t i = 0; i < COUNT_OF(trace_room_tests); i++) {
        IRExpr *cursor = scratch_emit_read(out, trace_room_tests[i].cursor);
        IRExpr *is_full =
            ir_binary(out, Iop_CmpLT64U, ir_pointer(trace_room_tests[i].limit), cursor);
        IRDirty *call = IR_CALL(out, trace_drain, mkIRExprVec_0());
        call->guard = is_full;
        scratch_declare_use(call);
    }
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

static void emit_commit(IRSB *out, Stream *stream)
{
    if (stream->committed != stream->written)
        scratch_emit_write(out, stream->cursor_word, ir_add(out, stream->cursor, stream->written));
    stream->committed = stream->written;
}

static void emit_fetch_test(IRSB *out, const FetchTest *test, IRExpr *next_record)
{
    if (tuned_emit_fetch_test(out, test, next_record))
        return;
    const AccessSite *site = &test->fetch.site;
    IRExpr *line = ir_pointer(test->line);
    IRExpr *is_absent = ir_binary(out, Iop_CmpEQ64, ir_load(out, line), ir_word(0));
    IRExpr **arguments = mkIRExprVec_4(ir_pointer(site->misses), ir_word(site->fetch_address),
                                       ir_word(site->size), next_record);

    IR_CALL(out, fetches_on_miss_at, arguments)->guard = is_absent;
    IRExpr *now = ir_add(out, ir_load(out, ir_pointer(&fetches_clock)), 1);
    ir_store(out, ir_pointer(&fetches_clock), now);
    ir_store(out, line, now);
}

static void emit_fetch(Translation *t)
{
    FetchTest tests[2];
    size_t count =
        fetches_choose_tests(t->line, t->instruction.address, t->instruction.length, tests);

    for (size_t i = 0; i < count; i++)
        emit_fetch_test(t->out, &tests[i], emit_place(t->out, &t->accesses, 0));
}

static void emit_record(Translation *t, const Access *access, Reference reference)
{
    IRExpr *label = ir_word(trace_add_reference(t->tally, t->instruction.address, reference));

    if (!reference.is_masked) {
        emit_word(t->out, &t->accesses, access->address);
        emit_word(t->out, &t->accesses, label);
        return;
    }

    // A masked instruction has an access for each lane. Inline code for a block full of them would
    // exhaust VEX's memory.
    IRExpr *record = emit_place(t->out, &t->accesses, sizeof(TraceRecord));
    IRExpr *is_enabled = ir_bind(t->out, IRExpr_Unop(Iop_1Uto64, access->guard));
    IR_CALL(t->out, trace_record_masked, mkIRExprVec_4(record, is_enabled, access->address, label));
}

// The whole predictor is a comparison and a store, which cost less than a record would.
static void emit_target_test(IRSB *out, Stretch *stretch, IRExpr *target)
{
    uint64_t *last_target = trace_last_target(stretch);
    uint64_t *mispredictions = &stretch->exit.mispredictions;

    if (region_always_measures() &&
        tuned_emit_target_test(out, last_target, target, mispredictions))
        return;
    IRExpr *slot = ir_pointer(last_target);
    IRExpr *differs = ir_binary(out, Iop_CmpNE64, ir_load(out, slot), target);
    ir_add_to_counter(out, mispredictions, region_emit_weight_if(out, differs));
    ir_store(out, slot, target);
}

static void open_tally(Translation *t)
{
    if (!t->tally)
        t->tally = stretch_add(t->instruction.address, t->line, false);
}

// TAKEN is the outcome of a conditional branch. Returns NULL if there was nothing to end.
static Stretch *end_stretch(Translation *t, StretchEnding ending, bool taken)
{
    if (ending != ENDS_PLAINLY)
        open_tally(t);
    t->tally = NULL;
    Stretch *stretch = stretch_end();
    if (!stretch)
        return NULL;
    stretch->ending = ending;

    uint64_t *executions = &stretch->exit.executions;
    if (ending == ENDS_IN_CONDITIONAL_BRANCH) // The predictor counts the execution.
        emit_word(t->out, &t->branches, ir_word(branch_record(&stretch->exit, taken)));
    else if (!region_always_measures() || !tuned_emit_increment(t->out, executions))
        ir_add_to_counter(t->out, executions, region_emit_weight(t->out));
    emit_commit(t->out, &t->accesses);
    emit_commit(t->out, &t->branches);
    return stretch;
}

static Addr next_address(const Translation *t)
{
    return t->instruction.address + t->instruction.length;
}

static void copy_exit(Translation *t, IRStmt *exit)
{
    // Other exits are VEX's own, such as the retry of a locked instruction.
    bool is_branch = t->branch_kind == ENDS_IN_CONDITIONAL_BRANCH;
    bool taken = exit->Ist.Exit.dst->Ico.U64 != next_address(t);
    Stretch *stretch = end_stretch(t, is_branch ? t->branch_kind : ENDS_PLAINLY, taken);

    addStmtToIRSB(t->out, exit);
    if (!is_branch)
        return;

    // Where the exit is not taken, the opposite outcome replaces the record.
    t->branches.written -= sizeof(BranchRecord);
    emit_word(t->out, &t->branches, ir_word(branch_record(&stretch->exit, !taken)));
    t->has_branched = true;
}

static void copy_statement(Translation *t, IRStmt *statement)
{
    Access access;
    Reference reference;

    if (statement->tag == Ist_Exit && !ir_is_trap(statement)) {
        copy_exit(t, statement);
        return;
    }
    bool is_access = ir_access_of(t->in, statement, &access);
    if (is_access)
        open_tally(t);
    stretch_copy_statement(t->out, statement);
    if (is_access && settings.simulate_caches &&
        references_add(ir_memory_operand(&access), &reference))
        emit_record(t, &access, reference);
}

static void copy_instruction(Translation *t)
{
    const Instruction *instruction = &t->instruction;
    bool is_decoded = instruction->length > 0;
    InstructionForm form = is_decoded ? instruction_form(instruction->address) : FORM_OTHER;

    t->branch_kind = trace_branch_kind(form);
    t->line = costs_of_address(instruction->address);
    t->tally = stretch_add(instruction->address, t->line, is_decoded);
    t->has_branched = false;
    references_begin_instruction(form);
    if (is_decoded && settings.simulate_caches)
        emit_fetch(t);

    for (Int i = instruction->first; i < instruction->end; i++)
        copy_statement(t, t->in->stmts[i]);

    // VEX worked out the outcome and left no exit.
    if (t->branch_kind == ENDS_IN_CONDITIONAL_BRANCH && !t->has_branched)
        end_stretch(t, t->branch_kind, ir_following_address(t->in, instruction) != next_address(t));
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Translation t = {in, .accesses.cursor_word = SCRATCH_ACCESS_CURSOR,
                     .branches.cursor_word = SCRATCH_BRANCH_CURSOR};

    if (!region_is_instrumenting())
        return in;
    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);
    fetches_begin_block();
    if ((settings.simulate_caches || settings.simulate_branches) && may_loop(origin, in))
        emit_room_test(t.out);
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t);

    if (t.branch_kind == ENDS_IN_INDIRECT_BRANCH)
        emit_target_test(t.out, end_stretch(&t, t.branch_kind, false), in->next);
    end_stretch(&t, ENDS_PLAINLY, false);
    return t.out;
}
