// VEX's optimiser deletes a load whose value is overwritten unused, though the processor makes it.
// So each load is anchored by a store while the optimiser runs. Keeping all registers exact would
// save such loads too, but slows all generated code.
#include "plugin/hooks/hook.h"
#include "plugin/ir.h"

// Not canonical, so no program stores there.
static const ULong ANCHOR = 0xa5c407a5c407a5c4;

static bool anchors_loads;

void ir_anchor_unused_loads(void)
{
    anchors_loads = true;
}

static IRSB *with_anchors(const IRSB *in)
{
    IRSB *out = deepCopyIRSBExceptStmts(in);

    for (Int i = 0; i < in->stmts_used; i++) {
        IRStmt *statement = in->stmts[i];
        addStmtToIRSB(out, statement);
        if (statement->tag == Ist_WrTmp && statement->Ist.WrTmp.data->tag == Iex_Load)
            ir_store(out, ir_word(ANCHOR), IRExpr_RdTmp(statement->Ist.WrTmp.tmp));
    }
    return out;
}

static bool is_anchor(const IRStmt *statement)
{
    const IRExpr *address = statement->tag == Ist_Store ? statement->Ist.Store.addr : NULL;

    return address && address->tag == Iex_Const && address->Iex.Const.con->Ico.U64 == ANCHOR;
}

HOOK(IRSB *, do_iropt_BB, IRSB *block, void *specialiser, void *needs_precise_state,
     VexRegisterUpdates updates, Addr address, VexArch processor)
{
    block = __real_do_iropt_BB(anchors_loads ? with_anchors(block) : block, specialiser,
                               needs_precise_state, updates, address, processor);
    for (Int i = 0; anchors_loads && i < block->stmts_used; i++)
        if (is_anchor(block->stmts[i]))
            block->stmts[i] = IRStmt_NoOp();
    return block;
}
