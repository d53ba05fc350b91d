#include "memcheck-lite/intercepts/entry.h"

#include "memcheck-lite/state/objects.h"
#include "memcheck-lite/state/settings.h"
#include "memcheck-lite/state/unwind.h"
#include "memcheck-lite/uninit/routines.h"
#include "plugin/ir.h"

// Set from a routine's refusal until the original's first block runs. The core translates that
// block apart from the others, but does not tell us which is which.
static uint64_t wants_original;

static Outcome run_traced(Registers *registers, Frame *frame)
{
    const Routine *routine = objects_routine_at(frame->ip);

    VG_(dmsg)("%s(", routine->name);
    for (unsigned i = 0; routine->arguments[i]; i++)
        VG_(dmsg)(routine->arguments[i] == 'b' ? "%s0x%llX" : "%s%llu", i ? "," : "", ARGUMENT(i));
    Outcome outcome = routine->run(registers, frame);
    if (routine->flags & HAS_NO_RESULT)
        VG_(dmsg)(")\n");
    else
        VG_(dmsg)(") = 0x%llX\n", outcome == OUTCOME_RETURN ? RESULT : 0);
    return outcome;
}

Invocation entry_invocation(const Routine *routine, Addr entry)
{
    bool is_allocator = routine_is_allocator(routine);

    return (Invocation){routine, is_allocator && settings.trace_malloc ? run_traced : routine->run,
                        is_allocator ? stacks_frame(&stacks, NULL, entry) : NULL};
}

Addr entry_fallback(const Routine *routine, Outcome outcome, Addr original)
{
    if (!(routine->flags & MAY_HAND_BACK) || routine->role == ROLE_PRELUDE)
        return 0;
    if (outcome == OUTCOME_NO_MEMORY)
        return routine->role == ROLE_C_ALLOCATOR ? objects_original_malloc(original) : 0;
    return outcome == OUTCOME_RUN_ORIGINAL ? original : 0;
}

// Returns the outcome.
static IRExpr *emit_call(IRSB *out, const Routine *routine, Addr entry)
{
    Invocation invocation = entry_invocation(routine, entry);
    Implementation *run = invocation.run;

    addStmtToIRSB(out, IRStmt_Put(GUEST_IP_OFFSET, ir_word(entry)));
    IRExpr *innermost = ir_word((uintptr_t)invocation.frame);
    IRDirty *call =
        settings.checks_definedness
            ? registers_emit_call(out, routine->name, (void *)uninit_run_routine,
                                  mkIRExprVec_4(NULL, innermost, ir_word((uintptr_t)routine),
                                                ir_word((uintptr_t)run)))
            : registers_emit_call(out, routine->name, (void *)run, mkIRExprVec_2(NULL, innermost));
    ir_declare_state_effect(call, Ifx_Modify, GENERAL_REGISTERS_OFFSET,
                            GENERAL_REGISTER_COUNT * sizeof(Addr));
    ir_declare_state_effect(call, Ifx_Read, GUEST_IP_OFFSET, sizeof(Addr));
    call->tmp = newIRTemp(out->tyenv, Ity_I32);
    return IRExpr_RdTmp(call->tmp);
}

static void emit_exit_to_original(IRSB *out, IRExpr *outcome, Outcome wanted, Addr target)
{
    IRExpr *is_wanted = ir_binary(out, Iop_CmpEQ32, outcome, IRExpr_Const(IRConst_U32(wanted)));

    ir_store(out, ir_pointer(&wants_original), ir_bind(out, IRExpr_Unop(Iop_1Uto64, is_wanted)));
    addStmtToIRSB(out, IRStmt_Exit(is_wanted, Ijk_NoRedir, IRConst_U64(target), GUEST_IP_OFFSET));
}

IRSB *entry_replace(const VgCallbackClosure *origin, const IRSB *in)
{
    const Routine *routine = objects_routine_at(origin->readdr);
    Instruction first;

    if (wants_original || !routine || routine->role == ROLE_PRELUDE)
        return NULL;
    IRSB *out = ir_begin_block(in, &first);
    addStmtToIRSB(out, in->stmts[first.end]);
    IRExpr *outcome = emit_call(out, routine, origin->readdr);
    for (Outcome refusal = OUTCOME_RUN_ORIGINAL; refusal <= OUTCOME_NO_MEMORY; refusal++) {
        Addr target = entry_fallback(routine, refusal, origin->nraddr);
        if (target)
            emit_exit_to_original(out, outcome, refusal, target);
    }
    registers_emit_return(out);
    return out;
}

IRSB *entry_add_prelude(const VgCallbackClosure *origin, IRSB *in)
{
    const Routine *routine = objects_routine_at(origin->readdr);
    Instruction first;

    if (!wants_original && origin->nraddr == origin->readdr)
        objects_note_running(origin->readdr);
    if (!routine || routine->role != ROLE_PRELUDE)
        return in;
    IRSB *out = ir_begin_block(in, &first);
    addStmtToIRSB(out, in->stmts[first.end]);
    emit_call(out, routine, origin->readdr);
    for (Int i = first.end + 1; i < in->stmts_used; i++)
        addStmtToIRSB(out, in->stmts[i]);
    return out;
}

void entry_resume(void)
{
    wants_original = false;
}
