// Each stretch raises its own counter, for the cost of lines, and the clock, for that of calls.
// A helper runs only where control may pass from one piece of code to another.
#include "callcount/instrument.h"

#include "callcount/caches.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "callcount/lines.h"
#include "callcount/settings.h"
#include "callcount/stubs.h"
#include "callcount/threads.h"
#include "callcount/tuned.h"
#include "plugin/instruction.h"
#include "plugin/region.h"

typedef struct {
    IRSB *out;
    Instruction instruction;
    const Code *code;         // Of the instruction; NULL if that is unknown.
    const Function *function; // Whose lines are being charged; NULL in a stub.
    Position position;
    Line *line;   // May be NULL.
    Tally *tally; // NULL after an exit, until the instruction does more.
    bool moves_stack;
    uint64_t unclocked_instructions;
    IRExpr *clock; // NULL until the block has read it.
} Translation;

static bool covers(const Code *code, Addr address)
{
    return code && address >= code->start && address < code->end;
}

static IRExpr *pointer(const void *address)
{
    return ir_word((uintptr_t)address);
}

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

static void emit_count(Translation *t, Stretch *stretch)
{
    IRExpr *weight = region_emit_weight(t->out);
    uint64_t instructions = t->unclocked_instructions;

    if (weight->tag == Iex_Const && !settings.has_profile_per_thread &&
        tuned_emit_count(t->out, &stretch->exit.executions, instructions)) {
        t->clock = NULL;
        return;
    }
    lines_emit_count(t->out, stretch, weight);
    IRExpr *elapsed = weighted(t->out, weight, instructions);
    t->clock = ir_binary(t->out, Iop_Add64, current_clock(t), elapsed);
    scratch_emit_write(t->out, SCRATCH_CLOCK, t->clock);
}

static void end_stretch(Translation *t)
{
    Stretch *stretch = stretch_end();

    if (settings.simulates_caches)
        caches_emit_simulation(t->out);
    if (t->unclocked_instructions)
        emit_count(t, stretch);
    t->tally = NULL;
    t->unclocked_instructions = 0;
}

static Addr next_address(const Translation *t)
{
    return t->instruction.address + t->instruction.length;
}

static const Site *current_site(const Translation *t)
{
    return program_site(&program, t->position, next_address(t));
}

// What the tracker takes for the stack pointer after a call or a jump.
static IRExpr *frame_start(Translation *t)
{
    return ir_add(t->out, ir_stack_pointer(t->out), -UNPUSHED_BYTES);
}

static IRExpr **jump_arguments(Translation *t, IRExpr *target)
{
    IRExpr *sp = frame_start(t);

    return mkIRExprVec_4(pointer(current_site(t)), target, sp, current_clock(t));
}

static void emit_call(Translation *t, IRExpr *target)
{
    if (t->out->jumpkind == Ijk_Call && tuned_end_with_call(current_site(t)))
        return;
    IRExpr **first = jump_arguments(t, target);
    IR_CALL(t->out, on_call,
            mkIRExprVec_5(first[0], first[1], first[2], first[3], ir_word(next_address(t))));
}

static void emit_passage_call(Translation *t)
{
    IR_CALL(t->out, on_passage_call,
            mkIRExprVec_3(pointer(current_site(t)), frame_start(t), ir_word(next_address(t))));
}

static void emit_stub_jump(Translation *t, IRExpr *target)
{
    if (tuned_end_with_stub_jump(current_site(t)))
        return;
    IRExpr **first = jump_arguments(t, target);
    IRExpr *plt_call = scratch_emit_read(t->out, SCRATCH_PLT_CALL);
    IR_CALL(t->out, on_stub_jump, mkIRExprVec_5(first[0], first[1], first[2], first[3], plt_call));
    scratch_emit_write(t->out, SCRATCH_PLT_CALL, ir_word(0));
}

// GUARD may be NULL.
static void emit_direct_jump(Translation *t, Addr target, IRExpr *guard)
{
    if (covers(t->code, target))
        return;
    const Code *code = code_map_find_known(target);
    if (!code || code->kind == CODE_FRAGMENT)
        return;
    IRExpr **arguments = jump_arguments(t, ir_word(target));
    IRDirty *call = code->kind == CODE_STUB ? IR_CALL(t->out, on_jump_to_stub, arguments)
                                            : IR_CALL(t->out, on_direct_jump, arguments);
    if (guard)
        call->guard = guard;
}

// An interpreter's dispatch, or any other jump table, stays in its function and needs no helper.
// A jump that takes the stack pointer along may be bound for another frame of that function.
static void emit_indirect_jump(Translation *t, IRExpr *target)
{
    IRExpr *leaves = NULL;

    if (t->code && t->code->kind == CODE_FUNCTION && !t->moves_stack)
        leaves = ir_binary(t->out, Iop_CmpLE64U, ir_word(t->code->end - t->code->start),
                           ir_add(t->out, target, -t->code->start));
    IRDirty *call = IR_CALL(t->out, on_indirect_jump, jump_arguments(t, target));
    if (leaves)
        call->guard = leaves;
}

static void emit_direct_call(Translation *t, Addr target)
{
    const Code *code = code_map_find(target);
    bool is_entry = code->kind == CODE_FUNCTION && target == code->start;

    if (target == next_address(t) && !is_entry) // It only reads the program counter.
        return;
    bool is_to_label =
        (code == t->code && !is_entry) || retpoline_starts_at(t->instruction.address);
    if (code->kind == CODE_STUB && plt_is_plain_entry(target))
        scratch_emit_write(t->out, SCRATCH_PLT_CALL, pointer(current_site(t)));
    else if (code->kind == CODE_STUB || is_to_label)
        emit_passage_call(t);
    else
        emit_call(t, ir_word(target));
}

static void emit_return(Translation *t, IRExpr *target)
{
    if (tuned_end_with_return())
        return;
    IRExpr *sp = ir_stack_pointer(t->out);
    IRExpr **arguments = mkIRExprVec_3(target, sp, current_clock(t));
    if (settings.simulates_caches)
        IR_CALL(t->out, on_any_return, arguments);
    else
        IR_CALL(t->out, on_return, arguments);
}

static void emit_block_end(Translation *t, const IRSB *in)
{
    Addr target = ir_following_address(in, &t->instruction);

    if (in->jumpkind == Ijk_Ret) {
        emit_return(t, in->next);
    } else if (in->jumpkind == Ijk_Call || in->jumpkind == Ijk_NoRedir) {
        if (target)
            emit_direct_call(t, target);
        else
            emit_call(t, in->next);
    } else if (in->jumpkind == Ijk_Boring) {
        if (target)
            emit_direct_jump(t, target, NULL);
        else if (t->code && t->code->kind == CODE_STUB)
            emit_stub_jump(t, in->next);
        else
            emit_indirect_jump(t, in->next);
    }
}

static void move_to_code_of(Translation *t, Addr address)
{
    t->code = code_map_find_known(address);
    if (t->code && t->code->kind == CODE_FUNCTION)
        t->function = t->code->function;
    else if (t->code && t->code->kind == CODE_STUB)
        t->function = NULL;
}

static void add_to_stretch(Translation *t)
{
    bool is_decoded = t->instruction.length > 0;

    t->position = code_map_position(t->instruction.address);
    bool has_line = t->function && (t->position.line || t->position.address);
    t->line = has_line ? program_line(&program, t->function, t->position) : NULL;
    t->tally = stretch_add(t->instruction.address, t->line, is_decoded);
    t->unclocked_instructions += is_decoded;
    if (settings.simulates_caches && is_decoded)
        caches_emit_fetch(t->out, t->tally, &t->instruction);
}

static void copy_statement(Translation *t, IRStmt *statement)
{
    Access access;
    bool is_access = ir_access_of(t->out, statement, &access);

    if (statement->tag == Ist_Exit && !ir_is_trap(statement)) {
        end_stretch(t);
        if (statement->Ist.Exit.jk == Ijk_Boring)
            emit_direct_jump(t, statement->Ist.Exit.dst->Ico.U64, statement->Ist.Exit.guard);
    }

    // If `rep movs` faulted with no stretch open, the one before its exit would count twice.
    if (is_access && !t->tally)
        t->tally = stretch_add(t->instruction.address, t->line, false);
    t->moves_stack |= statement->tag == Ist_Put && statement->Ist.Put.offset == GUEST_SP_OFFSET;
    stretch_copy_statement(t->out, statement);
    if (is_access && settings.simulates_caches)
        caches_emit_access(t->out, t->tally, &access);
}

static void copy_instruction(Translation *t, const IRSB *in)
{
    add_to_stretch(t);
    for (Int i = t->instruction.first; i < t->instruction.end; i++)
        copy_statement(t, in->stmts[i]);

    // Hand-written code may run on into the next function.
    Addr following = ir_following_address(in, &t->instruction);
    if (t->instruction.end == in->stmts_used || covers(t->code, following))
        return;
    if (code_map_find_known(following)) {
        end_stretch(t);
        emit_direct_jump(t, following, NULL);
    }
    move_to_code_of(t, following);
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Translation t = {0};

    if (!region_is_instrumenting())
        return in;
    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);
    caches_begin_block();

    // The block is about to run, so the lines of a fragment are those of the running function.
    threads_run(origin->tid);
    t.function = tracker.running->top->node->function;
    move_to_code_of(&t, origin->readdr);

    if (origin->readdr != origin->nraddr) // The core runs a wrapper in place of the function.
        IR_CALL(t.out, on_redirection,
                mkIRExprVec_3(ir_word(origin->readdr), frame_start(&t), current_clock(&t)));
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t, in);
    end_stretch(&t);
    emit_block_end(&t, in);
    return t.out;
}
