// What a vector or mask instruction does to its lanes, for a tool that follows data. Covers all of
// AVX-512 but what only the Xeon Phi had, the SSE and AVX instructions that work alike, and the
// extensions that are newer than AVX2.
#pragma once

#include "engine/x86/decode.h"

// FIRST and LAST are sources, and may be the same. A block has 16 bytes.
typedef enum __attribute__((packed)) {
    LANES_UNKNOWN,

    // Each bit of the result is zero or a bit of a source.
    LANES_COPY,
    LANES_BLEND,     // LAST where the mask is set, else FIRST.
    LANES_BROADCAST, // The lowest part, in each part.
    LANES_BROADCAST_MASK,
    LANES_SPREAD_MASK, // Each bit over its lane.
    LANES_SIGNS,
    LANES_RESIZE, // Cuts each lane, or extends it with zeros.
    LANES_SIGN_EXTEND,
    LANES_EXTRACT, // The part that the constant numbers.
    LANES_INSERT,
    LANES_INSERT_FLOAT,
    LANES_EXTRACT_FIELD,
    LANES_INSERT_FIELD,
    LANES_HIGH_TO_LOW,
    LANES_INTERLEAVE,    // The halves of each block that the constant numbers.
    LANES_SHUFFLE,       // Among four parts, of which two come from FIRST.
    LANES_SHUFFLE_PAIRS, // Among two.
    LANES_SHUFFLE_WORDS, // In the half of each block that the second constant numbers.
    LANES_ALIGN,
    LANES_ALIGN_BLOCKS,
    LANES_SHIFT_BLOCKS_LEFT,
    LANES_SHIFT_BLOCKS_RIGHT,
    LANES_COMPRESS,
    LANES_EXPAND,
    LANES_JOIN_MASKS,

    // Likewise, but a source may say which.
    LANES_PERMUTE,              // FIRST selects from LAST.
    LANES_PERMUTE_TWO,          // The source that the constant numbers selects from the others.
    LANES_PERMUTE_BLOCKS,       // LAST selects from FIRST.
    LANES_SELECT_BYTES_OF_BITS, // FIRST selects from the quadwords of LAST.
    LANES_SELECT_BITS,          // LAST selects from the quadwords of FIRST.
    LANES_SHIFT_LEFT,
    LANES_SHIFT_RIGHT,
    LANES_SHIFT_SIGNED,
    LANES_ROTATE_LEFT,
    LANES_ROTATE_RIGHT,
    LANES_FUNNEL_LEFT, // Shifts FIRST, and fills it from the second source.
    LANES_FUNNEL_RIGHT,

    // The constant is a truth table, as vpternlog takes it.
    LANES_LOGIC,
    LANES_TEST,       // Which lanes of the outcome are not zero; with a second constant, which are.
    LANES_TEST_MASKS, // The zero flag. The second constant is the table for the carry flag.

    // The constant is the predicate, as vpcmpd or vcmpps takes it.
    LANES_COMPARE_SIGNED,
    LANES_COMPARE_UNSIGNED,
    LANES_COMPARE_FLOATS,

    // Each part of the result is made from the same part of each source.
    LANES_BASIC_ARITHMETIC,
    LANES_OTHER_ARITHMETIC,
    LANES_MINIMUM, // Of integers, which are signed if the constant is set.
    LANES_MAXIMUM,

    LANES_COMPARE_INTO_FLAGS,
    LANES_ADD_MASKS,
    LANES_CONVERT,
    LANES_PACK,       // Each block of FIRST, then that of LAST.
    LANES_PACK_WHOLE, // All of LAST, then FIRST.
    LANES_MULTIPLY_LOW_HALVES,
    LANES_MULTIPLY_CARRYLESS,
    LANES_TRANSFORM_BYTES, // Of FIRST, by the matrix in each quadword of LAST.
    LANES_HASH,            // The constant is a HashStep.
    LANES_CONFLICT,
    LANES_INTERSECT, // Writes a pair of masks.

    // The vector index is the first source.
    LANES_GATHER,
    LANES_SCATTER,

    LANE_OPERATION_COUNT,
} LaneOperation;

typedef enum {
    SHA1_NEXT_E,
    SHA1_MESSAGE_1,
    SHA1_MESSAGE_2,
    SHA256_ROUNDS,
    SHA256_MESSAGE_1,
    SHA256_MESSAGE_2,
    HASH_STEP_COUNT,
} HashStep;

typedef enum __attribute__((packed)) {
    NO_BANK,
    BANK_VECTOR,
    BANK_MASK,
    BANK_GENERAL,
    BANK_MEMORY,
    BANK_FLAGS,
} Bank;

typedef struct {
    Bank bank;
    uint8_t number;
} LaneOperand;

enum { MOST_LANE_SOURCES = 3 };

enum {
    LANES_ARE_SCALAR = 1 << 0,
    LANES_TAKE_IMMEDIATE = 1 << 1,   // As the constant. A shift is then by that.
    LANES_HAVE_OWN_COUNTS = 1 << 2,  // Else a shift is by the lowest quadword of LAST.
    LANES_SUPPRESS_FAULTS = 1 << 3,  // Lanes that the mask leaves out read no memory.
    LANES_ARE_BEYOND_AVX2 = 1 << 4,  // Also of an extension that only AMD has.
    LANES_ZERO_UNSELECTED = 1 << 5,  // Else the lanes that the mask leaves out stay as they are.
    LANES_GIVE_BITS = 1 << 6,        // The result has a bit for each lane.
    LANES_BROADCAST_MEMORY = 1 << 7, // The memory operand is one element, which serves every lane.
    LANES_CANCEL_OUT = 1 << 8,       // EFFECT_MAY_CANCEL, with one register twice.
};

// An instruction that changes a register has it as both the destination and the first source. Above
// the result, a vector is cleared; but a legacy encoding leaves all beyond the first block alone.
typedef struct {
    LaneOperation operation;
    uint16_t traits;
    LaneOperand destination, sources[MOST_LANE_SOURCES];
    LaneOperand upper; // A scalar result takes the rest of its block from here.
    LaneOperand mask;  // A vector selects by the signs of its lanes.
    uint8_t source_count;

    // Of the result, in bytes; or of the sources, if the result has a bit for each lane. An
    // instruction on masks has a single lane.
    uint8_t lane_size, lane_count;
    uint8_t source_lane_size; // Of LAST, or of a vector index.
    uint8_t part_size;        // What the operation handles as one; often a lane.
    uint8_t width;            // The length that the encoding gives, in bytes.
    uint8_t constant, second_constant;
} LaneInstruction;

// False if INSTRUCTION is not covered.
bool decode_lanes(LaneInstruction *lanes, const Decoded *instruction);

static inline bool is_same_operand(LaneOperand one, LaneOperand other)
{
    return one.bank == other.bank && one.number == other.number;
}
