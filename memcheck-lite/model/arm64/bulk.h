// The processor's own ways with many bytes.
#pragma once

#include "base/compiler.h"

typedef signed char Flags16 __attribute__((vector_size(16)));

// Bit N is set if lane N of a comparison is true. Each lane of a half keeps a bit of its own, and
// the product adds them up in the top byte.
ALWAYS_INLINE unsigned lanes(Flags16 flags)
{
    typedef uint64_t Halves __attribute__((vector_size(16)));
    Halves sums = ((Halves)flags & 0x8040201008040201) * 0x0101010101010101 >> 56;

    return (unsigned)(sums[0] | sums[1] << 8);
}

// No instruction of every arm64 beats a loop.
static inline bool move_long_run(uint8_t *to UNUSED, const uint8_t *from UNUSED,
                                 size_t length UNUSED)
{
    return false;
}

static inline bool fill_long_run(uint8_t *to UNUSED, uint8_t value UNUSED, size_t length UNUSED)
{
    return false;
}
