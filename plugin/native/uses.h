// The memory that an instruction uses, explicitly or not.
#pragma once

#include "engine/writer.h"
#include "plugin/instruction.h"
#include "plugin/native/footprints.h"

enum { LARGEST_USE = 64 };

typedef struct {
    Memory memory;
    uint8_t size;
    AccessKind kind;
    bool is_masked; // It may leave some of these bytes alone.
} Use;

typedef struct {
    Use items[2]; // A load comes before a store.
    uint8_t count;
    bool is_beyond_code; // Only C or VEX can tell what it uses, and it has no items.
} Uses;

// None for a string instruction that the processor repeats by itself, and one element for another.
Uses uses_of(const Decoded *instruction);

// Of that string instruction too.
Uses uses_of_element(const Decoded *instruction);

// Also if they are beyond code for their segment or their size, which is then cut.
Uses uses_at_any_address(const Decoded *instruction);

// How far an instruction moves %rsp by pushing or popping a word, as a call and a return do too.
// Returns false for any other instruction, for one beyond code, and for a pop into %rsp.
bool uses_stack_step(const Decoded *instruction, int64_t *distance);

static inline uint64_t use_address(const Use *use)
{
    return operand_address(&use->memory, 0);
}

// MEMORY as an operand without a segment, valid until a register is borrowed. SCRATCH is borrowed
// if that takes one, and is none of MEMORY's.
Memory operand_locate(CodeWriter *writer, Memory memory, Register scratch);

static inline RegisterSet address_registers(Memory memory)
{
    return register_bit(memory.base) | register_bit(memory.index);
}
