// Pairs things of two profiles off in rounds, each with a looser key than the last.
#pragma once

#include "cli/compare/lineup.h"

typedef struct Candidate {
    Side side;
    struct Candidate *partner;
} Candidate;

// A zeroed round is empty.
typedef struct {
    Map buckets;
    Arena arena;
} PairingRound;

// One that has a partner already can be entered too: it then keeps others of its key from pairing.
void pairing_enter(PairingRound *round, Candidate *candidate, uint64_t key, uint64_t second_key);

// Pairs those that are alone with their key on both sides, and empties the round.
void pairing_settle(PairingRound *round);
