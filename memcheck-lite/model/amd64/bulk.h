// The processor's own ways with many bytes.
#pragma once

#include "base/compiler.h"

typedef char Flags16 __attribute__((vector_size(16)));

// Bit N is set if lane N of a comparison is true.
ALWAYS_INLINE unsigned lanes(Flags16 flags)
{
    return (unsigned)__builtin_ia32_pmovmskb128(flags);
}

// From this length on the processor's own string instructions beat a loop.
enum { LONG_RUN = 2048 };

// These two return false if they leave the work to the caller.
static inline bool move_long_run(uint8_t *to, const uint8_t *from, size_t length)
{
    if (length < LONG_RUN || (uintptr_t)from - (uintptr_t)to < length)
        return false;
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(length) : : "memory");
    return true;
}

static inline bool fill_long_run(uint8_t *to, uint8_t value, size_t length)
{
    if (length < LONG_RUN)
        return false;
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(length) : "a"(value) : "memory");
    return true;
}
