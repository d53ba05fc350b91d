// A random program that ends, touches only its own memory, and does the same on each run.
//
// It never reads the word below a return address. It goes on after any instruction that faults.
#pragma once

#include "engine/engine.h"

enum { PAGE = 4096, FUNCTIONS = 5, FUNCTION_ROOM = 2 * PAGE, MOST_STEPS = 4096 };
enum { STUB_PREFIX = 0xf2 };
enum { PROGRAM_FLAGS = ALL_FLAGS | FLAG_DIRECTION | FLAG_ID };
enum { X87_TAGS = 4, X87_MXCSR = 24, X87_REGISTERS = 32, X87_END = 160 }; // As fxsave has them.

typedef struct {
    uint8_t data[2 * PAGE], guard[PAGE];
    uint8_t saved_state[PAGE - 64];
    uint64_t indices[8]; // For gathers and scatters.
    uint64_t stack[2 * PAGE / 8];
} Storage;

typedef struct {
    uint8_t *start;
    size_t size;
    uint8_t original[FUNCTION_ROOM];
} Function;

typedef struct {
    EngineCpu first_cpu;
    Function functions[FUNCTIONS]; // It starts in the first.
    Storage *storage;
    uint8_t first_data[2 * PAGE];
    uint64_t end;                       // Of the run: an invalid instruction.
    uint64_t long_loop, long_loop_runs; // An instruction, and how often it runs.

    // The caller chooses these.
    bool is_stepped; // Then it is short. Otherwise it may have a long loop.
    bool may_change; // It patches its code, without the pause that announces that otherwise.
    bool has_avx512, starts_with_avx512;
} Sequence;

// Code lies below 2 GB, below 4 GB or far above. Functions collide in the engine's tables.
void sequence_map_memory(void);

void sequence_generate(Sequence *sequence, uint64_t seed);

// Puts code and data as they are at the start.
void sequence_load(const Sequence *sequence);

// A number below FUNCTIONS * FUNCTION_ROOM for each address of its code, and otherwise -1.
long sequence_offset(const Sequence *sequence, uint64_t address);

static inline Decoded instruction_at(uint64_t address)
{
    Decoded instruction;

    decode(&instruction, (const uint8_t *)address, LONGEST_INSTRUCTION, address);
    return instruction;
}

// Where the run goes on after a fault. The only unknown instruction is ud2.
static inline uint64_t address_after(uint64_t address)
{
    Decoded instruction = instruction_at(address);

    return address + (instruction.flow == FLOW_UNKNOWN ? 2 : instruction.length);
}

// Whether it runs element by element.
static inline bool is_repeated_string(const Decoded *instruction)
{
    return instruction->flow == FLOW_NEXT && instruction->form == FORM_STRING &&
           instruction->repeat != NO_REPEAT;
}
