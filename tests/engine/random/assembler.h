// Writes the instructions of a sequence, without the engine's encoder. What it adds leaves
// the flags alone.
#pragma once

#include "tests/engine/random/chance.h"
#include "tests/engine/random/sequence.h"

typedef struct {
    Sequence *sequence;
    uint64_t seed;
    uint8_t *next;
} Assembler;

#define PUT(out, ...) \
    put_bytes(out, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

void put_bytes(Assembler *out, const void *bytes, size_t count);
void put_dword(Assembler *out, uint64_t value);

// For an OPCODE whose low bits name the register.
void put_with_register(Assembler *out, unsigned opcode, Register reg);

void put_constant(Assembler *out, Register to, uint64_t value);

// An instruction on 64 bits between REG and the stack at OFFSET from %rsp.
void put_on_stack(Assembler *out, unsigned opcode, Register reg, int8_t offset);

// These end an instruction with a distance. The second returns a label for land to fill in.
void put_distance(Assembler *out, const void *target);
uint8_t *put_forward(Assembler *out);
void land(const Assembler *out, uint8_t *label);

bool reaches(const Assembler *out, const void *target);

// Any but %rsp, and often one that the engine borrows.
Register draw_register(Assembler *out);

uint64_t segment_base(const Assembler *out, SegmentBase segment);

// Puts INSTRUCTION after code that makes its memory operand lie at TARGET. Returns false, and puts
// nothing, if its way of addressing cannot get there.
bool put_aimed(Assembler *out, Decoded instruction, const void *target);
