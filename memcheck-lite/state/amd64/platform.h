#pragma once

#include "base/architecture.h"

enum {
    // Addresses of this many bits have their shadow at a fixed distance.
    DIRECT_SHADOW_BITS = ADDRESS_BITS,

    // Whether the C library has vector code under plain names such as strchr.
    PLAIN_ROUTINES_READ_AHEAD = 0,
};

// High and irregular, so that few integers and little text look like pointers into the heap.
#define HEAP_START 0x1d9b9d300000

// How glibc's names for the variants of a string routine go on.
#define VARIANT_SUFFIXES "_sse", "_ssse3", "_avx", "_evex", "_erms", "_generic"
