#pragma once

#include "base/architecture.h"
#include "base/compiler.h"
#include "base/text.h"

enum {
    // Addresses of this many bits have their shadow at a fixed distance.
    DIRECT_SHADOW_BITS = ADDRESS_BITS,

    // Whether the C library has vector code under plain names such as strchr.
    PLAIN_ROUTINES_READ_AHEAD = 0,
};

// High and irregular, so that few integers and little text look like pointers into the heap.
#define HEAP_START 0x1d9b9d300000

// Whether the bytes at CODE, of which there are five at least, start pcmpistri.
static inline bool platform_is_string_instruction(const unsigned char *code)
{
    enum { OPERAND_SIZE = 0x66, REX = 0x40, REX_BITS = 0xf };
    const unsigned char *opcode = code + 1 + ((code[1] & ~REX_BITS) == REX);

    return *code == OPERAND_SIZE && opcode[0] == 0x0f && opcode[1] == 0x3a && opcode[2] == 0x63;
}

// Whether the instruction at CODE may be one by which a string routine reads past a terminator: a
// load of SSE or AVX.
static inline bool platform_may_read_ahead(const unsigned char *code)
{
    enum { EVEX = 0x62, LONG_VEX = 0xc4, SHORT_VEX = 0xc5, REX = 0x40, REX_BITS = 0xf };

    while (*code == 0x66 || *code == 0xf3 || (*code & ~REX_BITS) == REX)
        code++;
    if (*code != 0x0f)
        return *code == EVEX || *code == LONG_VEX || *code == SHORT_VEX;
    unsigned char opcode = code[1];
    return (opcode >= 0x10 && opcode <= 0x17) || opcode == 0x28 || opcode == 0x38 ||
           opcode == 0x3a || (opcode >= 0x60 && opcode <= 0x7e) || opcode >= 0xd0;
}

// The routine of musl that starts at CODE, or NULL. These two are in assembly, and their symbols
// have no size, so the core drops them. memmove jumps to the start of memcpy.
static inline const char *platform_sizeless_musl_routine(const char *code)
{
    if (text_after(code, "\x48\x89\xf8\x48\x83\xfa\x08\x72\x14\xf7\xc7\x07"))
        return "memcpy";
    return text_after(code, "\x48\x89\xf8\x48\x29\xf0\x48\x39\xd0\x0f\x83") ? "memmove" : NULL;
}

// How glibc's names for the variants of a string routine go on.
#define VARIANT_SUFFIXES "_sse", "_ssse3", "_avx", "_evex", "_erms", "_generic"

// Two variants at different addresses, which every processor can run.
#define VARIANT_FOR_MEMCPY "__memcpy_sse2_unaligned_erms"
#define VARIANT_FOR_MEMMOVE "__memmove_sse2_unaligned"
