// How the test programs use a value, and how they ask about its definedness without using it.
#pragma once

#include <assert.h>
#include <stdlib.h>
#include <valgrind/memcheck.h>

#define KEEP __attribute__((noipa))

#define BRANCH_ON(value) \
    do {                 \
        if (value)       \
            sink++;      \
    } while (0)

static volatile long sink;

// Whether each byte has exactly these undefined bits.
static inline int has_bits(const volatile void *start, size_t size, unsigned char undefined)
{
    for (size_t i = 0; i < size; i++) {
        unsigned char bits = 0;
        if (VALGRIND_GET_VBITS((const char *)start + i, &bits, 1) != 1 || bits != undefined)
            return 0;
    }
    return 1;
}

#define ASSERT_DEFINED(start, size) assert(has_bits(start, size, 0))
#define ASSERT_UNDEFINED(start, size) assert(has_bits(start, size, 0xff))

// Uninitialised for the tool, but with a known value, so that the program's course is fixed.
static inline long undefined(long value)
{
    volatile long copy = value;

    VALGRIND_MAKE_MEM_UNDEFINED(&copy, sizeof copy);
    return copy;
}
