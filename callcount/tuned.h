// Machine code of our own for what generated code does most: count a stretch, call and return.
// A function that cannot serve returns false, and the caller then emits IR.
#pragma once

#include "callcount/model/program.h"
#include "plugin/core.h"

void tuned_start(void);

// Raises *COUNTER by one and the clock by INSTRUCTIONS.
bool tuned_emit_count(IRSB *out, uint64_t *counter, uint64_t instructions);

// In place of on_call, on_stub_jump and on_return, for the instruction that ends the block.
bool tuned_end_with_call(const Site *site);
bool tuned_end_with_stub_jump(const Site *site);
bool tuned_end_with_return(void);
