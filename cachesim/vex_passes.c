// VEX optimises each block before a tool sees it, and tidies it again afterwards. Our code leaves
// nothing to tidy, so the linker sends that second round here. It was 3% of a compiler's run.
#include "plugin/core.h"

IRSB *__wrap_cprop_BB(IRSB *block);
void __wrap_do_deadcode_BB(IRSB *block);

IRSB *__wrap_cprop_BB(IRSB *block)
{
    return block;
}

void __wrap_do_deadcode_BB(IRSB *block UNUSED) {}
