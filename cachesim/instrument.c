#include "cachesim/instrument.h"

#include "cachesim/counting/sole_calls.h"
#include "plugin/region.h"
#include "plugin/simulation/tracer.h"

static void end_stretch(IRSB *out)
{
    Stretch *stretch = stretch_end();

    if (stretch)
        ir_add_to_counter(out, &stretch->executions, region_emit_weight(out));
}

// VEX ends a block at each call and jump.
static Addr direct_target(const IRSB *in, const Instruction *instruction)
{
    bool is_last = instruction->length && instruction->end == in->stmts_used;

    return is_last && instruction_form(instruction->address) == FORM_OTHER
               ? ir_following_address(in, instruction)
               : 0;
}

static void copy_instruction(Tracer *tracer, const Instruction *instruction)
{
    Account *account =
        sole_calls_account(instruction->address, direct_target(tracer->in, instruction));

    stretch_add(instruction->address, account, instruction->length > 0);
    tracer_begin_instruction(tracer, instruction, account->counts);
    for (Int i = instruction->first; i < instruction->end; i++) {
        IRStmt *statement = tracer->in->stmts[i];
        if (ir_is_exit(statement))
            end_stretch(tracer->out);
        tracer_before_statement(tracer, statement);
        stretch_copy_statement(tracer->out, statement);
        tracer_after_statement(tracer, statement);
    }
    tracer_end_instruction(tracer);
}

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in)
{
    Instruction instruction;

    if (!region_is_instrumenting())
        return in;
    Tracer tracer = tracer_begin_block(origin, in, ir_begin_block(in, &instruction));
    stretches_begin_block(origin);
    while (ir_next_instruction(in, &instruction))
        copy_instruction(&tracer, &instruction);
    end_stretch(tracer.out);
    tracer_end_block(&tracer);
    return tracer.out;
}
