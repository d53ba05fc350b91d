// Each stretch raises its own counter, for the cost of lines, and the clock, for that of calls.
// A helper runs only where control may pass from one piece of code to another.
#include "callcount/instrument.h"

#include "callcount/collected.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "callcount/threads.h"
#include "callcount/walk.h"
#include "plugin/region.h"
#include "plugin/simulation/tracer.h"

typedef struct {
    IRSB *out;
    Instruction instruction;
    Walk walk;
    Tracer tracer;
    uint64_t unclocked_instructions;
    IRExpr *clock; // NULL until the block has read it.
} Translation;

static IRExpr *current_clock(Translation *t)
{
    if (!t->clock)
        t->clock = scratch_emit_read(t->out, SCRATCH_CLOCK);
    return t->clock;
}

static IRExpr *weighted(IRSB *out, IRExpr *weight, uint64_t count)
{
    if (weight->tag == Iex_Const)
        return ir_word(weight->Iex.Const.con->Ico.U64 * count);
    return ir_binary(out, Iop_Mul64, weight, ir_word(count));
}

static void emit_note_if_untouched(IRSB *out, Stretch *stretch, IRExpr *weight)
{
    IRExpr *executions = ir_load(out, ir_pointer(&stretch->executions));
    IRExpr *is_first = ir_binary(out, Iop_CmpLT64U, executions, weight);

    IR_CALL(out, lines_note_touched, mkIRExprVec_1(ir_pointer(stretch)))->guard = is_first;
}

static void emit_count_of_mix(IRSB *out, const Mix *mix, IRExpr *weight)
{
    IRExpr *address = ir_pointer(tree_node_tally(&tracker.tree, mix->group->function));
    IRExpr *tally = ir_bind(out, IRExpr_Load(Iend_LE, Ity_I8, address));
    IRExpr *is_needed = ir_binary(out, Iop_CmpLE64U, ir_word(MIXES_COUNT_FROM),
                                  ir_bind(out, IRExpr_Unop(Iop_8Uto64, tally)));

    IR_CALL(out, on_mix, mkIRExprVec_2(ir_pointer(mix), weight))->guard = is_needed;
}

static void emit_count(Translation *t, Stretch *stretch)
{
    IRExpr *weight = region_emit_weight(t->out);
    uint64_t instructions = t->unclocked_instructions;
    const Mix *mix = walk_end_mix(&t->walk);

    if (settings.has_profile_per_thread)
        emit_note_if_untouched(t->out, stretch, weight);
    ir_add_to_counter(t->out, &stretch->executions, weight);
    if (mix)
        emit_count_of_mix(t->out, mix, weight);
    IRExpr *elapsed = weighted(t->out, weight, instructions);
    t->clock = ir_binary(t->out, Iop_Add64, current_clock(t), elapsed);
    scratch_emit_write(t->out, SCRATCH_CLOCK, t->clock);
}

static void end_stretch(Translation *t)
{
    Stretch *stretch = stretch_end();

    if (t->unclocked_instructions)
        emit_count(t, stretch);
    t->unclocked_instructions = 0;
}

// What the tracker takes for the stack pointer after a call or a jump.
static IRExpr *frame_start(Translation *t)
{
    return ir_add(t->out, ir_stack_pointer(t->out), -UNPUSHED_BYTES);
}

static IRExpr **jump_arguments(Translation *t, const Site *site, IRExpr *target)
{
    IRExpr *sp = frame_start(t);

    return mkIRExprVec_4(ir_pointer(site), target, sp, current_clock(t));
}

static void emit_stub_jump(Translation *t, const Site *site, IRExpr *target)
{
    IRExpr **first = jump_arguments(t, site, target);
    IRExpr *plt_call = scratch_emit_read(t->out, SCRATCH_PLT_CALL);
    IR_CALL(t->out, on_stub_jump, mkIRExprVec_5(first[0], first[1], first[2], first[3], plt_call));
    scratch_emit_write(t->out, SCRATCH_PLT_CALL, ir_word(0));
}

static void emit_return(Translation *t, IRExpr *target)
{
    IRExpr *sp = ir_stack_pointer(t->out);
    IRExpr **arguments = mkIRExprVec_3(target, sp, current_clock(t));
    if (settings_event_count() > 1)
        IR_CALL(t->out, on_any_return, arguments);
    else
        IR_CALL(t->out, on_return, arguments);
}

static IRExpr *emit_is_outside(IRSB *out, const Code *code, IRExpr *target)
{
    return ir_binary(out, Iop_CmpLE64U, ir_word(code->end - code->start),
                     ir_add(out, target, -code->start));
}

// GUARD is the condition of a direct jump, or NULL.
static void emit_event(Translation *t, Event event, IRExpr *target, IRExpr *guard)
{
    const Site *site = event.site;
    IRDirty *jump = NULL;

    if (event.kind == EVENT_INDIRECT_JUMP_IF_LEAVING)
        guard = emit_is_outside(t->out, t->walk.code, target);
    if (event.kind != EVENT_NONE && event.kind != EVENT_PLT_CALL)
        tracer_emit_drain(&t->tracer, guard);
    switch (event.kind) {
    case EVENT_NONE:
        break;
    case EVENT_CALL:
        IR_CALL(t->out, on_call, jump_arguments(t, site, target));
        break;
    case EVENT_PLT_CALL:
        scratch_emit_write(t->out, SCRATCH_PLT_CALL, ir_pointer(site));
        break;
    case EVENT_PASSAGE_CALL:
        IR_CALL(t->out, on_passage_call, mkIRExprVec_2(ir_pointer(site), frame_start(t)));
        break;
    case EVENT_JUMP_TO_STUB:
        jump = IR_CALL(t->out, on_jump_to_stub, jump_arguments(t, site, target));
        break;
    case EVENT_DIRECT_JUMP:
        jump = IR_CALL(t->out, on_direct_jump, jump_arguments(t, site, target));
        break;
    case EVENT_INDIRECT_JUMP:
    case EVENT_INDIRECT_JUMP_IF_LEAVING:
        jump = IR_CALL(t->out, on_indirect_jump, jump_arguments(t, site, target));
        break;
    case EVENT_STUB_JUMP:
        emit_stub_jump(t, site, target);
        break;
    case EVENT_RETURN:
        emit_return(t, target);
        break;
    }
    if (jump && guard)
        jump->guard = guard;
}

static void emit_block_end(Translation *t, const IRSB *in)
{
    Addr target = ir_following_address(in, &t->instruction);
    TransferKind kind = target ? BY_DIRECT_JUMP : BY_INDIRECT_JUMP;

    if (in->jumpkind == Ijk_Ret)
        kind = BY_RETURN;
    else if (in->jumpkind == Ijk_Call || in->jumpkind == Ijk_NoRedir)
        kind = BY_CALL;
    else if (in->jumpkind != Ijk_Boring)
        return;
    emit_event(t, walk_classify(&t->walk, kind, target), in->next, NULL);
}

static bool is_bus_event(const IRStmt *statement)
{
    return statement->tag == Ist_CAS ||
           (statement->tag == Ist_LLSC && statement->Ist.LLSC.storedata);
}

static void copy_statement(Translation *t, IRStmt *statement)
{
    tracer_before_statement(&t->tracer, statement);
    if (ir_is_exit(statement)) {
        Addr target = statement->Ist.Exit.dst->Ico.U64;
        end_stretch(t);
        if (statement->Ist.Exit.jk == Ijk_Boring)
            emit_event(t, walk_classify(&t->walk, BY_DIRECT_JUMP, target), ir_word(target),
                       statement->Ist.Exit.guard);
    }
    t->walk.moves_stack |=
        statement->tag == Ist_Put && statement->Ist.Put.offset == GUEST_SP_OFFSET;
    stretch_copy_statement(t->out, statement);
    tracer_after_statement(&t->tracer, statement);
    if (settings.collects_bus && is_bus_event(statement))
        IR_CALL(t->out, collected_count_bus_event, mkIRExprVec_1(ir_pointer(walk_site(&t->walk))));
}

static void copy_instruction(Translation *t, const IRSB *in)
{
    const Instruction *instruction = &t->instruction;
    bool is_decoded = instruction->length > 0;
    Event event;

    walk_to_instruction(&t->walk, instruction->address, instruction->length);
    stretch_add(instruction->address, t->walk.line, is_decoded);
    t->unclocked_instructions += is_decoded;
    if (is_decoded)
        walk_add_to_mix(&t->walk);
    tracer_begin_instruction(&t->tracer, instruction, t->walk.line ? t->walk.line->counts : NULL);
    for (Int i = instruction->first; i < instruction->end; i++)
        copy_statement(t, in->stmts[i]);
    tracer_end_instruction(&t->tracer);

    Addr following = ir_following_address(in, instruction);
    if (instruction->end < in->stmts_used && walk_runs_on(&t->walk, following, &event)) {
        end_stretch(t);
        emit_event(t, event, ir_word(following), NULL);
    }
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Translation t = {0};

    if (!region_is_instrumenting())
        return in;
    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);
    t.tracer = tracer_begin_block(origin, in, t.out);
    threads_run(origin->tid);
    t.walk = walk_begin(origin->readdr, false);

    if (origin->readdr != origin->nraddr) // The core runs a wrapper in place of the function.
        IR_CALL(t.out, on_redirection,
                mkIRExprVec_3(ir_word(origin->readdr), frame_start(&t), current_clock(&t)));
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t, in);
    end_stretch(&t);
    tracer_end_block(&t.tracer);
    emit_block_end(&t, in);
    return t.out;
}
