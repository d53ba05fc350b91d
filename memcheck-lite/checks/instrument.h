// The code generator for VEX: a check before each access that policy.h chooses.
#pragma once

#include "plugin/core.h"

IRSB *instrument_accesses(const IRSB *in);

// Call after each change of the stack pointer.
void instrument_stack_watch(IRSB *out, IRExpr *new_sp);
