#include "memcheck-lite/registers.h"

#include "plugin/instruction.h"
#include "plugin/ir.h"

void registers_emit_return(IRSB *out)
{
    IRExpr *sp = ir_stack_pointer(out);

    out->next = ir_load(out, sp);
    out->jumpkind = Ijk_Ret;
    addStmtToIRSB(out, IRStmt_Put(GUEST_SP_OFFSET, ir_add(out, sp, sizeof(Addr))));
}
