#pragma once

#include "base/compiler.h"

enum {
    // Twice what Valgrind hands out. Its shadow also fits where the kernel has only 39 bits.
    DIRECT_SHADOW_BITS = 38,

    // glibc picks only a few routines by processor.
    PLAIN_ROUTINES_READ_AHEAD = 1,
};

// Just above what Valgrind hands out, which leaves the heap over 100 GB with a direct shadow.
#define HEAP_START 0x219b9d0000

// No instruction compares strings.
static inline bool platform_is_string_instruction(const unsigned char *code UNUSED)
{
    return false;
}

// String routines read past a terminator into general registers too.
static inline bool platform_may_read_ahead(const unsigned char *code UNUSED)
{
    return true;
}

// All of musl's symbols have a size.
static inline const char *platform_sizeless_musl_routine(const char *code UNUSED)
{
    return NULL;
}

#define VARIANT_SUFFIXES                                                                          \
    "_generic", "_asimd", "_simd", "_nosimd", "_mte", "_mops", "_sve", "_zva", "_a64fx", "_emag", \
        "_falkor", "_kunpeng", "_oryon", "_thunderx"

#define VARIANT_FOR_MEMCPY "__memcpy_generic"
#define VARIANT_FOR_MEMMOVE "__memmove_generic"
