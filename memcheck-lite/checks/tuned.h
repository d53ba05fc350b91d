// Checks in machine code of our own. They leave VEX's registers alone, which a guarded call
// cannot: VEX spills around one even when it is not taken.
#pragma once

#include "memcheck-lite/checks/groups.h"

// Call once the shadow is mapped. False without it, or if a self-check fails.
bool tuned_start(void);

// The empty groups of the block that is being translated, or NULL if its checks must be portable.
Groups *tuned_begin_block(void);

// Marks the place where the newest group is tested. BASE is an atom.
void tuned_emit_test(IRSB *out, IRExpr *base);

// For VG_(needs_final_IR_tidy_pass).
IRSB *tuned_finish_block(IRSB *in);

// A test does not check the range of its address, so a wild pointer makes its load of shadow
// fault. If CONTEXT stopped at such a load, this lets the test fail instead and returns true.
bool tuned_recover(struct vki_ucontext *context);
