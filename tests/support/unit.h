// cmocka, after the headers that it needs, and repeatable random numbers.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"

#define TEST(name) static void name(void **state UNUSED)

// A model lasts as long as its plugin, and so cannot be freed. Call this when done with one: the
// sanitizer then reports just the memory that the model has lost track of.
#define KEEP(model) keep_copy(&(model), sizeof(__typeof__(model)))

static inline void keep_copy(const void *model, size_t size)
{
    static ARRAY(void *) copies;

    ARRAY_PUSH(copies, __builtin_memcpy(host_alloc(size), model, size));
}

// SplitMix64.
static inline uint64_t random_next(uint64_t *seed)
{
    uint64_t value = *seed += 0x9e3779b97f4a7c15U;

    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

static inline uint64_t random_below(uint64_t *seed, uint64_t limit)
{
    return random_next(seed) % limit;
}
