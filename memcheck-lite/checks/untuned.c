// Takes the place of amd64/tuned.c where configure finds no way into VEX's code generator.
#include "memcheck-lite/checks/tuned.h"

bool tuned_start(void)
{
    return false;
}

Groups *tuned_begin_block(void)
{
    return NULL;
}

void tuned_emit_test(IRSB *out UNUSED, IRExpr *base UNUSED)
{
    VG_(tool_panic)("a portable block has no groups");
}

IRSB *tuned_finish_block(IRSB *in)
{
    return in;
}

bool tuned_recover(struct vki_ucontext *context UNUSED)
{
    return false;
}
