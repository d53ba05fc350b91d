// Gives each return and indirect jump its own copy of the dispatcher's first lookup, so that the
// processor predicts each by itself.
#pragma once

#include "base/compiler.h"

// Returns the new length of the instruction, which stays as it is unless it jumps to DISPATCHER.
size_t dispatch_rewrite(uint8_t *instruction, size_t length, const uint8_t *dispatcher);
