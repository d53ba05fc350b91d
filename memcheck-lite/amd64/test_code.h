// The machine code that tests a group of accesses, and the cold stub that runs if the test fails.
//
// Both use only rax, rcx and rdx, which VEX never keeps a value in between two statements.
#pragma once

#include "memcheck-lite/checks/groups.h"

// A memory operand as an instruction encodes it.
typedef struct {
    uint8_t rex;
    uint8_t length;
    uint8_t bytes[6]; // ModRM, SIB and displacement.
} Operand;

typedef struct {
    Operand operand; // The lowest address of the group.
    size_t end;      // Of the test, within the translation.
} PlacedTest;

// Whether CODE is exactly `movq $MARKER, OPERAND`.
bool test_code_match_marker(const uint8_t *code, size_t length, int32_t marker, Operand *operand);

// Returns the length. The test ends in a jump whose target is filled in with its stub.
size_t test_code_write_test(uint8_t *start, const Operand *operand, uint64_t mask);

size_t test_code_stubs_size(size_t count);

// Returns the new length of the translation.
size_t test_code_append_stubs(uint8_t *start, size_t length, const PlacedTest *tests,
                              const Group *groups, size_t count);

// The length of the load of shadow at CODE, or 0 if that is another instruction. It loads rax.
size_t test_code_shadow_load_length(const uint8_t *code);
