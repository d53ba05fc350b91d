// Runs a sequence on the engine, disturbs it, and compares it with its trace wherever it stops.
//
// It ends time slices, runs a signal's handler, takes pages away until they fault, discards code,
// redirects addresses and switches counting.
#pragma once

#include "tests/engine/random/trace.h"

// Once in a process, since some of what the engine has met changes its code for good.
void host_start(uint64_t *seed);

void host_replay(const Sequence *sequence, const Trace *trace, uint64_t seed);
