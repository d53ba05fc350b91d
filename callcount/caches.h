// --cache-sim=yes. A stretch notes its fetches and accesses, and has them simulated at its end, so
// the running frame is always the one to charge.
#pragma once

#include "plugin/stretches.h"

// In the order of the counts.
#define CACHE_EVENT_NAMES "Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw"

void caches_start(void);

// Translation. The owner of TALLY is a Line, or NULL.
void caches_begin_block(void);
void caches_emit_fetch(IRSB *out, Tally *tally, const Instruction *instruction);
void caches_emit_access(IRSB *out, Tally *tally, const Access *access);
void caches_emit_simulation(IRSB *out);

// For each tally that a stretch completed before it faulted, in order; then the second once.
void caches_simulate_before_fault(const Tally *tally);
void caches_end_fault(void);
