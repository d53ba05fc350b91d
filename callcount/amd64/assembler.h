// Writes and recognises the few instructions that tuned.c needs.
#pragma once

#include "plugin/amd64/code.h"

// Generated code keeps the guest's state in RBP.
typedef enum { RBP = 5, RDI = 7, R8 = 8, R11 = 11 } Register;

enum { CHAINABLE_JUMP_SIZE = 13 };

// Whether an instruction can hold it.
static inline bool is_small(uint64_t value)
{
    return value <= INT32_MAX;
}

// These take small addresses, offsets and addends.
void put_increment(MachineCode *code, const uint64_t *counter);
void put_add_to_state(MachineCode *code, int32_t offset, uint64_t addend);

void put_constant(MachineCode *code, Register target, uint64_t value);
void put_call(MachineCode *code, uint64_t function);
void put_jump(MachineCode *code, uint64_t target);

// How VEX leaves a block for a known address: it calls the core, which patches in a jump.
void put_chainable_jump(MachineCode *code, uint64_t chainer);

// Whether the LENGTH bytes store CONSTANT at OFFSET of the state.
bool is_store_to_state(const uint8_t *place, size_t length, int32_t offset, uint32_t constant);

// These read up to CHAINABLE_JUMP_SIZE bytes before END. The size is 0 if VEX put no such jump
// there.
size_t size_of_jump_before(const uint8_t *end, uint64_t target);
bool is_chainable_jump_before(const uint8_t *end, uint64_t chainer);
