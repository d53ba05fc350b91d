// The program's address space: its shadow, its heap, and what is mapped.
#pragma once

#include "memcheck-lite/model/heap.h"

// No program memory lies at or above this.
static const uint64_t USER_SPACE_END = (uint64_t)1 << ADDRESS_BITS;

extern Shadow shadow;
extern Heap heap;

void memory_start(void);

// How much of the range the program has mapped, from its start on.
uint64_t memory_mapped_length(uint64_t start, uint64_t length);

// How much of the range the program may use, from its start on: mapped, and not forbidden.
uint64_t memory_usable_length(uint64_t start, uint64_t length);

// Whether the tool can read the page of ADDRESS without a fault.
bool memory_is_readable(uint64_t address);

// Call when the program changes protections: the heap may no longer be readable throughout.
void memory_note_protection(uint64_t start, uint64_t length);
