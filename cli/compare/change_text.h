// The difference of two counts, which may need all 64 bits and a sign.
#pragma once

#include "cli/support/words.h"

static inline uint64_t change_size(uint64_t before, uint64_t after)
{
    return max_u64(before, after) - min_u64(before, after);
}

static inline const char *change_sign(uint64_t before, uint64_t after)
{
    return after > before ? "+" : after < before ? "-" : "";
}

// "+25.0%" of BEFORE, which must not be zero.
static inline const char *change_percentage(uint64_t before, uint64_t after)
{
    return word_format("%s%.1f%%", change_sign(before, after),
                       100 * (double)change_size(before, after) / (double)before);
}
