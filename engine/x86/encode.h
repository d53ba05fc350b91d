// Encodes x86-64 instructions, at the address at which they will run. No other file of the engine
// or of a tool holds a byte of machine code. Operands come in Intel's order: destination first.
#pragma once

#include "engine/x86/decode.h"

typedef struct {
    uint8_t *next;
} Encoder;

// In bytes.
typedef enum { BYTE = 1, WORD = 2, DWORD = 4, QWORD = 8, XMM = 16, YMM = 32, ZMM = 64 } Width;

// Their numbers are the processor's.
typedef enum {
    ADD,
    OR,
    ADD_WITH_CARRY,
    SUBTRACT_WITH_BORROW,
    AND,
    SUBTRACT,
    XOR,
    COMPARE
} Operation;
typedef enum { SHIFT_LEFT = 4, SHIFT_RIGHT = 5, SHIFT_SIGNED = 7 } Shift;

typedef enum {
    VECTOR_AND = 0xdb,
    VECTOR_AND_NOT = 0xdf, // Inverts the first operand.
    VECTOR_OR = 0xeb,
    VECTOR_XOR = 0xef,
    VECTOR_ADD_QWORDS = 0xd4,
    VECTOR_EQUAL_BYTES = 0x74,
    VECTOR_EQUAL_WORDS = 0x75,
    VECTOR_EQUAL_DWORDS = 0x76,
    VECTOR_EQUAL_QWORDS = 0x3829,
    VECTOR_MINIMUM_BYTES = 0xda, // These three are unsigned.
    VECTOR_MINIMUM_WORDS = 0x383a,
    VECTOR_MINIMUM_DWORDS = 0x383b,
    VECTOR_SHUFFLE_BYTES = 0x3800,
} VectorOperation;

// The end of an instruction whose last four bytes, or last byte, hold a distance.
typedef uint8_t *NearJump;
typedef struct {
    uint8_t *end;
} ShortJump;

// ADDRESS must be within reach: see encoder_reaches.
static inline Memory memory_at(const volatile void *address)
{
    return (Memory){(int64_t)address, .base = RIP, .index = NO_REGISTER};
}

static inline Memory memory_from(Register base, int64_t displacement)
{
    return (Memory){displacement, .base = base, .index = NO_REGISTER};
}

static inline bool fits_32_bits(int64_t value)
{
    return value == (int32_t)value;
}

// Whether any of the next few instructions can name ADDRESS relative to %rip.
bool encoder_reaches(const Encoder *out, uint64_t address);

void encode_load(Encoder *out, Width width, Register to, Memory from);
void encode_load_far(Encoder *out, Width width, uint64_t address); // Into %rax.
void encode_load_if(Encoder *out, Condition condition, Width width, Register to, Memory from);
void encode_load_address(Encoder *out, Width width, Register to, Memory of);
void encode_store(Encoder *out, Width width, Memory to, Register from);
void encode_store_constant(Encoder *out, Width width, Memory to, int32_t value);
void encode_move(Encoder *out, Width width, Register to, Register from);
void encode_move_if(Encoder *out, Condition condition, Width width, Register to, Register from);

// These fill all of TO from so many bytes.
void encode_load_extended(Encoder *out, Width width, bool is_signed, Register to, Memory from);
void encode_zero_extend(Encoder *out, Width width, Register to, Register from);

void encode_constant(Encoder *out, Register to, uint64_t value); // Leaves the flags alone.

void encode_increment(Encoder *out, Width width, Memory operand); // Leaves the carry alone.
void encode_register_with_constant(Encoder *out, Operation operation, Width width, Register first,
                                   int32_t second);
void encode_register_with_register(Encoder *out, Operation operation, Width width, Register first,
                                   Register second);
void encode_register_with_memory(Encoder *out, Operation operation, Width width, Register first,
                                 Memory second);
void encode_memory_with_constant(Encoder *out, Operation operation, Width width, Memory first,
                                 int32_t second);
void encode_memory_with_register(Encoder *out, Operation operation, Width width, Memory first,
                                 Register second);

void encode_test_memory(Encoder *out, Width width, Memory first, Register second);
void encode_test_constant(Encoder *out, Width width, Memory first, int32_t second);
void encode_not(Encoder *out, Register operand);
void encode_shift(Encoder *out, Shift shift, Width width, Register operand, uint8_t count);
void encode_shift_by_cl(Encoder *out, Shift shift, Width width, Register operand);

void encode_push_constant(Encoder *out, int32_t value);
void encode_push_memory(Encoder *out, Memory from);

void encode_nop(Encoder *out); // As long as a near call.
void encode_set_if(Encoder *out, Condition condition, Register to);
void encode_flags_to_ah(Encoder *out);
void encode_ah_to_flags(Encoder *out);
void encode_write_gs_base(Encoder *out, Register from);

// VECTOR is below 16. These use the VEX or EVEX prefix, and so zero the rest of their destination.
void encode_load_vector(Encoder *out, Width width, unsigned vector, Memory from);
void encode_store_vector(Encoder *out, Width width, Memory to, unsigned vector);
void encode_vector_with_memory(Encoder *out, VectorOperation operation, unsigned first,
                               Memory second);                          // On 128 bits.
void encode_fill_vector(Encoder *out, unsigned vector, bool with_ones); // Its low 128 bits.
void encode_test_vector(Encoder *out, unsigned vector, Memory other);   // Likewise.

// These move 128 bits, and leave the rest alone.
void encode_load_low_vector(Encoder *out, unsigned vector, Memory from);
void encode_store_low_vector(Encoder *out, Memory to, unsigned vector);

void encode_store_upper_quadword(Encoder *out, Memory to, unsigned vector); // Of the low 128 bits.

// A null TARGET is for jump_aim to fill in.
NearJump encode_jump(Encoder *out, const void *target);
NearJump encode_branch(Encoder *out, Condition condition, const void *target);
NearJump encode_branch_if_no_count(Encoder *out, Width width); // Of %rcx or %ecx.
NearJump encode_call(Encoder *out, const void *target);
void jump_aim(NearJump jump, const void *target);

void encode_jump_through(Encoder *out, Memory target);
void encode_call_through(Encoder *out, Memory target);
void encode_return(Encoder *out);

// These lead forward, to where encode_landing is called.
ShortJump encode_short_branch(Encoder *out, Condition condition);
ShortJump encode_short_branch_if_no_count(Encoder *out, Width width); // Of %rcx or %ecx.
ShortJump encode_counted_branch_like(Encoder *out, const Decoded *original);
void encode_landing(Encoder *out, ShortJump jump);

// The program's own instructions. The first needs an operand relative to %rip to be within reach.
void encode_copy(Encoder *out, const Decoded *original);
void encode_copy_unrepeated(Encoder *out, const Decoded *original);
void encode_copy_through_gs(Encoder *out, const Decoded *original); // It has no segment yet.

// With its memory operand at BASE, which is %rbx, %rsi or %rdi. Any segment still applies.
void encode_copy_based(Encoder *out, const Decoded *original, Register base);

// Data among the code. Returns where it lies.
const void *encode_data(Encoder *out, const void *data, size_t size);

// ALIGNMENT is a power of two. The gap must never run.
void encode_gap(Encoder *out, size_t alignment);
