#include "memcheck-lite/state/registers.h"

#include "plugin/ir.h"

// VEX's arm64 code generator cannot pass the guest state as an argument. It keeps it in x21, so
// this runs the helper that its first argument names with x21 in that place.
void registers_pass_on(void);
__asm__(".pushsection .text\n"
        ".balign 4\n"
        ".globl registers_pass_on\n"
        "registers_pass_on:\n"
        "    mov x16, x0\n"
        "    mov x0, x21\n"
        "    br x16\n"
        ".popsection\n");

IRDirty *registers_emit_call(IRSB *out, const char *name, void *helper, IRExpr **arguments)
{
    arguments[0] = ir_word((uintptr_t)helper);
    return ir_call(out, name, (void *)registers_pass_on, arguments);
}

void registers_emit_return(IRSB *out)
{
    out->next = ir_bind(out, IRExpr_Get(offsetof(Registers, guest_X30), Ity_I64));
    out->jumpkind = Ijk_Ret;
}
