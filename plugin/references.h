// The rule by which an instruction's accesses count as data references. Free of IR.
#pragma once

#include "plugin/instruction.h"

typedef struct {
    bool is_write, is_masked;
    uint64_t size; // At most a line of any simulated cache.
} Reference;

void references_begin_instruction(InstructionForm form);

// Call for each access, in order. Returns whether OPERAND counts, as *REFERENCE.
bool references_add(MemoryOperand operand, Reference *reference);
