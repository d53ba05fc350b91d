// --cache-sim=yes. A stretch notes its fetches and accesses, and has them simulated at its end, so
// the running frame is always the one to charge.
#pragma once

#include "plugin/references.h"
#include "plugin/stretches.h"

// In the order of the counts.
#define CACHE_EVENT_NAMES "Ir I1mr ILmr Dr D1mr DLmr Dw D1mw DLmw"

// One fetch or reference of one line's code.
typedef struct Probe Probe;

typedef struct {
    uint64_t address;
    Probe *probe; // NULL if the reference is masked out.
} Note;

void caches_start(void);

// Generated code calls this at the end of a stretch, having filled in its COUNT notes.
void caches_simulate(size_t count);

// Translation. The owner of TALLY is a Line, or NULL. An instruction needs up to two FETCHES.
void caches_begin_block(void);
size_t caches_choose_fetches(const Tally *tally, Addr address, UInt length, Note fetches[2]);
Probe *caches_probe_of(const Tally *tally, Reference reference);

// Where the stretch's next note goes.
Note *caches_add_note(Tally *tally);

// Returns how many notes the stretch has.
size_t caches_end_stretch(void);

// For each tally that a stretch completed before it faulted, in order; then the second once.
void caches_simulate_before_fault(const Tally *tally);
void caches_end_fault(void);
