// Each stretch raises its own counter, for the cost of lines, and the clock, for that of calls.
// A helper runs only where control may pass from one piece of code to another.
#include "callcount/instrument.h"

#include "callcount/amd64/retpoline.h"
#include "callcount/code_map.h"
#include "callcount/events.h"
#include "plugin/stretches.h"

typedef struct {
    IRSB *out;
    Instruction instruction;
    const Code *code;         // Of the instruction; NULL if that is unknown.
    const Function *function; // Whose lines are being charged; NULL in a stub.
    Position position;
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

static void end_stretch(Translation *t)
{
    Stretch *stretch = stretch_end();

    if (!t->unclocked_instructions)
        return;
    ir_add_to_counter(t->out, &stretch->exit.executions, ir_word(1));
    t->clock = ir_add(t->out, current_clock(t), t->unclocked_instructions);
    scratch_emit_write(t->out, SCRATCH_CLOCK, t->clock);
    t->unclocked_instructions = 0;
}

static Addr next_address(const Translation *t)
{
    return t->instruction.address + t->instruction.length;
}

static IRExpr *current_site(const Translation *t)
{
    return pointer(program_site(&program, t->position, next_address(t)));
}

static IRExpr **site_arguments(Translation *t, IRExpr *destination)
{
    IRExpr *sp = ir_stack_pointer(t->out);

    return mkIRExprVec_4(current_site(t), destination, sp, current_clock(t));
}

// GUARD may be NULL.
static void emit_direct_jump(Translation *t, Addr target, IRExpr *guard)
{
    if (covers(t->code, target))
        return;
    const Code *code = code_map_find_known(target);
    if (!code || code->kind == CODE_FRAGMENT)
        return;
    IRDirty *call = IR_CALL(t->out, on_direct_jump, site_arguments(t, ir_word(target)));
    if (guard)
        call->guard = guard;
}

// An interpreter's dispatch, or any other jump table, stays in its function and needs no helper.
static void emit_indirect_jump(Translation *t, IRExpr *target)
{
    IRExpr *leaves = NULL;

    if (t->code && t->code->kind == CODE_FUNCTION)
        leaves = ir_binary(t->out, Iop_CmpLE64U, ir_word(t->code->end - t->code->start),
                           ir_add(t->out, target, -t->code->start));
    IRDirty *call = IR_CALL(t->out, on_indirect_jump, site_arguments(t, target));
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
    if (code->kind == CODE_STUB || is_to_label)
        IR_CALL(t->out, on_passage_call, mkIRExprVec_2(current_site(t), ir_stack_pointer(t->out)));
    else
        IR_CALL(t->out, on_call, site_arguments(t, pointer(code->function)));
}

static void emit_block_end(Translation *t, const IRSB *in)
{
    Addr target = ir_following_address(in, &t->instruction);

    if (in->jumpkind == Ijk_Ret) {
        IRExpr *sp = ir_stack_pointer(t->out);
        IR_CALL(t->out, on_return, mkIRExprVec_3(in->next, sp, current_clock(t)));
    } else if (in->jumpkind == Ijk_Call || in->jumpkind == Ijk_NoRedir) {
        if (target)
            emit_direct_call(t, target);
        else
            IR_CALL(t->out, on_indirect_call, site_arguments(t, in->next));
    } else if (in->jumpkind == Ijk_Boring) {
        if (target)
            emit_direct_jump(t, target, NULL);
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
    bool has_line = t->function && t->position.line;
    Line *line = has_line ? program_line(&program, t->function, t->position) : NULL;

    stretch_add(t->instruction.address, line, is_decoded);
    t->unclocked_instructions += is_decoded;
}

static void copy_statement(Translation *t, IRStmt *statement)
{
    if (statement->tag == Ist_Exit && !ir_is_trap(statement)) {
        end_stretch(t);
        if (statement->Ist.Exit.jk == Ijk_Boring)
            emit_direct_jump(t, statement->Ist.Exit.dst->Ico.U64, statement->Ist.Exit.guard);
    }
    stretch_copy_statement(t->out, statement);
}

static void copy_instruction(Translation *t, const IRSB *in)
{
    t->position = code_map_position(t->instruction.address);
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

    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);

    // The block is about to run, so the lines of a fragment are those of the running function.
    events_run_thread(origin->tid);
    t.function = tracker.running->top->node->function;
    move_to_code_of(&t, origin->readdr);

    if (origin->readdr != origin->nraddr) // The core runs a wrapper in place of the function.
        IR_CALL(t.out, on_direct_jump,
                mkIRExprVec_4(pointer(&tracker.no_site), ir_word(origin->readdr),
                              ir_stack_pointer(t.out), current_clock(&t)));
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t, in);
    end_stretch(&t);
    emit_block_end(&t, in);
    return t.out;
}
