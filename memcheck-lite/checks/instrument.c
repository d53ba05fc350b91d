#include "memcheck-lite/checks/instrument.h"

#include "memcheck-lite/checks/lookups.h"
#include "memcheck-lite/checks/verdicts.h"
#include "memcheck-lite/checks/watchpoints.h"
#include "memcheck-lite/state/fences.h"
#include "memcheck-lite/state/unchecked_code.h"

void instrument_start(void)
{
    ir_anchor_unused_loads();
    lookups_start();
    watchpoints_start();
}

static void judge(uint64_t address, uint64_t size, AccessKind kind)
{
    lookups_learn(address);
    watchpoints_notice(address, size, kind);
    verdicts_judge(address, size, kind);
}

static bool needs_check(const Lookups *lookups, Addr ip, const Access *access)
{
    AddressParts parts = addresses_split(&lookups->addresses, access->address);

    return policy_checks_access(ip, parts.kind, (uint64_t)parts.offset) ||
           (watchpoints_are_possible() && !unchecked_code_holds(ip));
}

static void emit_check(Lookups *lookups, const Access *access)
{
    IRSB *out = lookups->out;
    IRExpr *guard = access->guard;

    if (!guard && is_power_of_two((uint64_t)access->size) && access->size <= WIDEST_VALUE) {
        IRExpr *bits = lookups_summary(out, lookups_find(lookups, access), access->size);
        guard = ir_binary(out, Iop_CmpNE64, bits, ir_word(0));
    }
    IRDirty *call = IR_CALL(
        out, judge,
        mkIRExprVec_3(access->address, ir_word((uint64_t)access->size), ir_word(access->kind)));
    if (guard)
        call->guard = guard;
}

// Call before the stack pointer is set.
static void follow_stack_switch(Lookups *lookups, Addr ip, IRExpr *new_sp)
{
    StackMove move = addresses_kind_of_move(&lookups->addresses, new_sp, ip);

    if (move == MOVE_COMPUTED)
        return;
    IRExpr *old_sp = ir_stack_pointer(lookups->out);
    IR_CALL(lookups->out, stack_moved,
            mkIRExprVec_4(old_sp, new_sp, ir_word(move), ir_word(NO_ORIGIN)));
}

void instrument_stack_watch(IRSB *out, IRExpr *new_sp)
{
    if (!fences_exist_on_stacks())
        return;
    IRExpr *lowest = ir_load(out, ir_pointer(&fences_lowest_on_stack));
    IRExpr *has_risen = ir_binary(out, Iop_CmpLT64U, lowest, new_sp);
    IR_CALL(out, fences_stack_has_risen, mkIRExprVec_1(new_sp))->guard = has_risen;
}

void instrument_keep_load(IRSB *out, const Addresses *addresses, const IRStmt *statement)
{
    static uint8_t unused_value[WIDEST_VALUE];

    if (statement->tag == Ist_WrTmp && statement->Ist.WrTmp.data->tag == Iex_Load &&
        addresses->is_unused[statement->Ist.WrTmp.tmp])
        ir_store(out, ir_pointer(unused_value), IRExpr_RdTmp(statement->Ist.WrTmp.tmp));
}

IRSB *instrument_accesses(const IRSB *in)
{
    Instruction instruction;
    IRSB *out = ir_begin_block(in, &instruction);
    Lookups lookups = lookups_plan(in, out, addresses_analyse(in), false);

    watchpoints_emit_comparison(out);
    while (ir_next_instruction(in, &instruction)) {
        for (Int i = instruction.first; i < instruction.end; i++) {
            IRStmt *statement = in->stmts[i];
            bool moves_stack = addresses_sets_stack_pointer(in, statement);
            Access access;
            if (ir_access_of(in, statement, &access) &&
                needs_check(&lookups, instruction.address, &access))
                emit_check(&lookups, &access);
            if (moves_stack)
                follow_stack_switch(&lookups, instruction.address, statement->Ist.Put.data);
            addStmtToIRSB(out, statement);
            instrument_keep_load(out, &lookups.addresses, statement);
            if (moves_stack)
                instrument_stack_watch(out, statement->Ist.Put.data);
        }
    }
    return out;
}
