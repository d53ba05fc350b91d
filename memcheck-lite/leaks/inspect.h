// Looks into the heap for a person at the debugger.
#pragma once

#include "base/compiler.h"

// The blocks of loss records FIRST to LAST of the latest search, and those lost through them.
// With HEURISTICS, only blocks that one of those kept reachable.
void inspect_list_blocks(uint64_t first, uint64_t last, uint64_t most_blocks, unsigned heuristics);

// Every pointer into the range, from a root or from a live block.
void inspect_pointers_to(uint64_t start, uint64_t length);
