// VEX optimises each block before a tool sees it, and tidies it again afterwards. These skip the
// second round, for a tool whose code leaves nothing to tidy. The first is in the same object file
// as the two functions, and so does not come here.
#include "plugin/hooks/hook.h"
#include "plugin/ir.h"

HOOK(IRSB *, cprop_BB, IRSB *block)
{
    return block;
}

HOOK(void, do_deadcode_BB, IRSB *block UNUSED) {}

void ir_remove_dead_code(IRSB *block)
{
    __real_do_deadcode_BB(block);
}
