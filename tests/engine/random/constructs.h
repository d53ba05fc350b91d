// The code of a sequence: random instructions within nested branches, loops and calls.
#pragma once

#include "tests/engine/random/sequence.h"

// The functions' starts, the storage and the first state have been chosen.
void constructs_write(Sequence *sequence, uint64_t seed);
