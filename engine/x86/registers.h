// The names that the decoder and the encoder share. Their numbers are the processor's.
#pragma once

#include <stdint.h>

typedef enum __attribute__((packed)) {
    RAX,
    RCX,
    RDX,
    RBX,
    RSP,
    RBP,
    RSI,
    RDI,
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    REGISTER_COUNT,
    RIP = REGISTER_COUNT, // Only as the base of an address.
    NO_REGISTER,
} Register;

// One bit for each general register.
typedef uint16_t RegisterSet;
enum { ALL_REGISTERS = 0xffff };

static inline RegisterSet register_bit(Register reg)
{
    return reg < REGISTER_COUNT ? (RegisterSet)(1U << reg) : 0;
}

// The status flags, at their places in %rflags.
typedef uint16_t FlagSet;
enum {
    FLAG_CARRY = 1 << 0,
    FLAG_PARITY = 1 << 2,
    FLAG_ADJUST = 1 << 4,
    FLAG_ZERO = 1 << 6,
    FLAG_SIGN = 1 << 7,
    FLAG_OVERFLOW = 1 << 11,
    ALL_FLAGS = FLAG_CARRY | FLAG_PARITY | FLAG_ADJUST | FLAG_ZERO | FLAG_SIGN | FLAG_OVERFLOW,
};

// The other flags that a program can set.
enum {
    FLAG_TRAP = 1 << 8,
    FLAG_DIRECTION = 1 << 10,
    FLAG_NESTED_TASK = 1 << 14,
    FLAG_ALIGNMENT_CHECK = 1 << 18,
    FLAG_ID = 1 << 21,
};

// A condition and its opposite differ in the lowest bit.
typedef enum __attribute__((packed)) {
    IF_OVERFLOW,
    IF_NO_OVERFLOW,
    IF_BELOW,
    IF_NOT_BELOW,
    IF_EQUAL,
    IF_NOT_EQUAL,
    IF_NOT_ABOVE,
    IF_ABOVE,
    IF_SIGN,
    IF_NO_SIGN,
    IF_PARITY,
    IF_NO_PARITY,
    IF_LESS,
    IF_NOT_LESS,
    IF_NOT_GREATER,
    IF_GREATER,
} Condition;

typedef enum __attribute__((packed)) { NO_SEGMENT, SEGMENT_FS, SEGMENT_GS } SegmentBase;

// segment + base + (index << shift) + displacement
typedef struct {
    int64_t displacement; // With RIP as the base: the whole address. Else it fits 32 bits, but see
                          // FORM_WIDE_ADDRESS.
    Register base, index;
    uint8_t shift;
    SegmentBase segment;
    _Bool is_32_bit; // The sum is cut to 32 bits before the segment is added.
} Memory;
