// Shorthands for drawing from a seed.
#pragma once

#include "tests/support/unit.h"

static inline bool one_in(uint64_t *seed, uint64_t cases)
{
    return random_below(seed, cases) == 0;
}

// Often one of the values at which arithmetic has its special cases.
static inline uint64_t random_value(uint64_t *seed)
{
    switch (random_below(seed, 4)) {
    case 0:
        return random_below(seed, 4) - 1;
    case 1: {
        uint64_t power = (uint64_t)1 << random_below(seed, 64);
        return power - random_below(seed, 2);
    }
    default:
        return random_next(seed);
    }
}
