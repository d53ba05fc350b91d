#include "memcheck-lite/state/registers.h"

#include "plugin/ir.h"

IRDirty *registers_emit_call(IRSB *out, const char *name, void *helper, IRExpr **arguments)
{
    arguments[0] = IRExpr_GSPTR();
    return ir_call(out, name, helper, arguments);
}

void registers_emit_return(IRSB *out)
{
    IRExpr *sp = ir_stack_pointer(out);

    out->next = ir_load(out, sp);
    out->jumpkind = Ijk_Ret;
    addStmtToIRSB(out, IRStmt_Put(GUEST_SP_OFFSET, ir_add(out, sp, sizeof(Addr))));
}
