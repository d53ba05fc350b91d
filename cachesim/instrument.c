#include "cachesim/instrument.h"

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

static Stretch *end_stretch(Translation *t, StretchEnding ending)
{
    if (ending != ENDS_PLAINLY)
        current_tally(t);
    t->tally = NULL;
    Stretch *stretch = stretch_end();
    if (stretch)
        stretch->ending = ending;
    return stretch;
}

static void end_plainly(Translation *t)
{
    Stretch *stretch = end_stretch(t, ENDS_PLAINLY);

    if (stretch)
        ir_add_to_counter(t->out, &stretch->exit.executions, region_emit_weight(t->out));
    trace_emit_commit(t->out);
}

static void end_in_conditional_branch(Translation *t, bool taken)
{
    trace_emit_conditional_branch(t->out, end_stretch(t, ENDS_IN_CONDITIONAL_BRANCH), taken);
    trace_emit_commit(t->out);
    t->has_branched = true;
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

    if (is_branch)
        end_in_conditional_branch(t, exit->Ist.Exit.dst->Ico.U64 != next_address(t));
    else
        end_plainly(t);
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

    trace_emit_data(t->out, t->line, references, access);
    t->tally->trace_records++;
    if (access->guard)
        ir_add_to_counter(
            t->out, &t->line->counts[references],
            ir_bind(t->out, IRExpr_ITE(access->guard, region_emit_weight(t->out), ir_word(0))));
    else if (is_write)
        t->tally->writes++;
    else
        t->tally->reads++;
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
        t->tally->trace_records = trace_emit_fetch(t->out, t->line, instruction);

    for (Int i = instruction->first; i < instruction->end; i++)
        copy_statement(t, t->in->stmts[i]);

    // VEX worked out the outcome and left no exit.
    if (is_simulated_branch(t) && !t->has_branched)
        end_in_conditional_branch(t, ir_following_address(t->in, instruction) != next_address(t));
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Translation t = {.in = in};

    if (!region_is_instrumenting())
        return in;
    t.out = ir_begin_block(in, &t.instruction);
    stretches_begin_block(origin);
    trace_emit_block_start(t.out);
    while (ir_next_instruction(in, &t.instruction))
        copy_instruction(&t);

    if (settings.simulate_branches && t.form == FORM_INDIRECT_JUMP)
        trace_emit_indirect_branch(t.out, end_stretch(&t, ENDS_IN_INDIRECT_BRANCH), in->next);
    end_plainly(&t);
    return t.out;
}
