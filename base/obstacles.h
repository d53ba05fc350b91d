// What Valgrind cannot cope with in a program. The plugins and grindkit doctor use the same words.
#pragma once

#include "base/compiler.h"

// Why Valgrind cannot cope with a program.
typedef struct {
    const char *problem; // A clause, or NULL if it can.
    const char *remedy;  // Sentences, or NULL if none is known.
} Obstacle;

// In a log, the line with a problem that failed the run is followed by a hint with its remedy.
#define DEAD_END_PREFIX "Run failed: "
#define HINT_PREFIX "Hint: "

// Starts a warning, with the problem of a program that was refused memory and may have coped.
#define SETBACK_PREFIX "A limit may have cut the run short: "

#define NEWER_CORE_REMEDY \
    "Grindkit's bundle carries a newer Valgrind, which may know it: see docs/installing.md."
#define UNKNOWN_CALL_PROBLEM "this Valgrind does not know system call "

#define ADDRESS_LIMIT_REMEDY "Raise the limit, or lift it: ulimit -v unlimited."

#define AVX_512_PROBLEM "Valgrind cannot run AVX-512 instructions"
#define AVX_512_REMEDY \
    "Build without -march=native, or add -mno-avx512f (Rust: -C target-cpu=x86-64-v3)."

enum { LONGEST_INSTRUCTION = 15 };

// The segment and address-size prefixes; no others may precede VEX or EVEX.
static inline bool may_precede_vex(uint8_t byte)
{
    return (byte & 0xe7) == 0x26 || byte == 0x64 || byte == 0x65 || byte == 0x67;
}

// The instructions on the mask registers are encoded like AVX, in gaps of its opcode maps.
static inline bool is_mask_opcode(unsigned map, uint8_t opcode)
{
    if (map == 3)
        return opcode >= 0x30 && opcode <= 0x33;
    return map == 1 && ((opcode >= 0x41 && opcode <= 0x4b) || (opcode >= 0x90 && opcode <= 0x99));
}

// CODE is the start of an x86-64 instruction, and LENGTH bytes of it can be read.
static inline bool is_avx_512(const uint8_t *code, size_t length)
{
    enum { EVEX = 0x62, LONG_VEX = 0xc4, SHORT_VEX = 0xc5, MAP_BITS = 0x1f };

    for (; length && may_precede_vex(*code); length--)
        code++;
    if (length < 4)
        return false;
    return code[0] == EVEX || (code[0] == SHORT_VEX && is_mask_opcode(1, code[2])) ||
           (code[0] == LONG_VEX && is_mask_opcode(code[1] & MAP_BITS, code[3]));
}
