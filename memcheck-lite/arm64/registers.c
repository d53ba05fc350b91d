#include "memcheck-lite/registers.h"

#include "plugin/ir.h"

void registers_emit_return(IRSB *out)
{
    out->next = ir_bind(out, IRExpr_Get(offsetof(Registers, guest_X30), Ity_I64));
    out->jumpkind = Ijk_Ret;
}
