// Instruction fetches. Generated code simulates a hit in I1 on the spot; it needs no trace.
#pragma once

#include "cachesim/costs.h"
#include "simulator/hierarchy.h"

void fetches_start(Hierarchy *caches);

// Translation.
void fetches_begin_block(void);
void fetches_emit(IRSB *out, LineCosts *line, const Instruction *instruction);
