#include "cachesim/instrument.h"

#include "cachesim/fetches.h"
#include "cachesim/settings.h"
#include "cachesim/trace.h"
#include "plugin/instruction.h"
#include "plugin/region.h"

typedef struct {
    const IRSB *in;
    IRSB *out;
    Instruction instruction;
    InstructionForm form;
    LineCosts *line;
    Tally *tally; // NULL after an exit, until the instruction does more.
    Access last_read;
    bool has_branched;
} Translation;

static Tally *current_tally(Translation *t)
{
    if (!t->tally)
        t->tally = stretch_add(t->instruction.address, t->line, false);
    return t->tally;
}

// TAKEN is the outcome of a conditional branch. Returns NULL if there was nothing to end.
static Stretch *end_stretch(Translation *t, StretchEnding ending, bool taken)
{
    if (ending != ENDS_PLAINLY)
        current_tally(t);
    t->tally = NULL;
    Stretch *stretch = stretch_end();
    if (!stretch)
        return NULL;
    stretch->ending = ending;
    t->has_branched |= ending == ENDS_IN_CONDITIONAL_BRANCH;
    trace_emit_stretch_end(t->out, stretch, taken);
    return stretch;
}

static Addr next_address(const Translation *t)
{
    return t->instruction.address + t->instruction.length;
}

static bool is_simulated_branch(const Translation *t)
{
    return settings.simulate_branches &&
           (t->form == FORM_CONDITIONAL_JUMP || t->form == FORM_REPEATED);
}

// Other exits are VEX's own, such as the retry of a locked instruction.
static void copy_exit(Translation *t, IRStmt *exit)
{
    bool is_branch = is_simulated_branch(t);

    end_stretch(t, is_branch ? ENDS_IN_CONDITIONAL_BRANCH : ENDS_PLAINLY,
                is_branch && exit->Ist.Exit.dst->Ico.U64 != next_address(t));
    addStmtToIRSB(t->out, exit);
    if (is_branch)
        trace_emit_other_outcome(t->out);
}

// A read-modify-write is one read: the write cannot miss.
static bool completes_last_read(const Translation *t, const Access *access)
{
    const Access *read = &t->last_read;

    return access->kind != ACCESS_READ && !access->guard && read->address &&
           read->size == access->size && eqIRAtom(read->address, access->address);
}

static void record_access(Translation *t, const Access *access)
{
    if (t->form == FORM_REGISTER_BIT_TEST || completes_last_read(t, access))
        return;
    bool is_write = access->kind == ACCESS_WRITE;
    Event references = is_write ? EVENT_DW : EVENT_DR;

    trace_emit_data(t->out, t->line, references, access,
                    t->instruction.address << 8 | t->tally->trace_records);
    t->tally->trace_records++;
    if (!access->guard)
        (*(is_write ? &t->tally->writes : &t->tally->reads))++;
    t->last_read = is_write || access->guard ? (Access){0} : *access;
}

static void copy_statement(Translation *t, IRStmt *statement)
{
    Access access;

    if (statement->tag == Ist_Exit && !ir_is_trap(statement)) {
        copy_exit(t, statement);
        return;
    }
    bool is_access = ir_access_of(t->in, statement, &access);
    if (is_access)
        current_tally(t);
    stretch_copy_statement(t->out, statement);
    if (is_access && settings.simulate_caches)
        record_access(t, &access);
}

static void copy_instruction(Translation *t)
{
    const Instruction *instruction = &t->instruction;
    bool is_decoded = instruction->length > 0;

    t->form = is_decoded ? instruction_form(instruction->address) : FORM_OTHER;
    t->line = costs_of_address(instruction->address);
    t->tally = stretch_add(instruction->address, t->line, is_decoded);
    t->last_read = (Access){0};
    t->has_branched = false;
    if (is_decoded && settings.simulate_caches)
        fetches_emit(t->out, t->line, instruction);

    for (Int i = instruction->first; i < instruction->end; i++)
        copy_statement(t, t->in->stmts[i]);

    // VEX worked out the outcome and left no exit.
    if (is_simulated_branch(t) && !t->has_branched)
        end_stretch(t, ENDS_IN_CONDITIONAL_BRANCH,
                    ir_following_address(t->in, instruction) != next_address(t));
}

static bool leads_forward(Addr block, Addr instruction, Addr target)
{
    return target > instruction && target / TRACE_WINDOW_SIZE == block / TRACE_WINDOW_SIZE;
}

static bool may_loop(const VgCallbackClosure *origin, const IRSB *in)
{
    Addr instruction = 0;

    for (Int i = 0; i < in->stmts_used; i++) {
        const IRStmt *statement = in->stmts[i];
        if (statement->tag == Ist_IMark)
            instruction = statement->Ist.IMark.addr;
        if (statement->tag == Ist_Exit &&
            !leads_forward(origin->readdr, instruction, statement->Ist.Exit.dst->Ico.U64))
            return true;
    }
    return origin->nraddr != origin->readdr || in->next->tag != Iex_Const ||
           !leads_forward(origin->readdr, instruction, in->next->Iex.Const.con->Ico.U64);
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Translation t = {.in = in};

    if (!region_is_instrumenting())
        return in;
    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);
    fetches_begin_block();
    trace_emit_block_start(t.out, may_loop(origin, in));
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t);

    if (settings.simulate_branches && t.form == FORM_INDIRECT_JUMP)
        trace_emit_indirect_branch(t.out, end_stretch(&t, ENDS_IN_INDIRECT_BRANCH, false),
                                   in->next);
    end_stretch(&t, ENDS_PLAINLY, false);
    return t.out;
}
