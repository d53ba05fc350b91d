// Compares every field that the decoder gives with what Zydis says, and prints the differences.
#pragma once

#include "base/compiler.h"

typedef struct {
    size_t differences, known, faultless;
} Tally;

extern Tally tally;

// Returns the length by Zydis, or 0.
size_t compare_with_zydis(const uint8_t *code, size_t available, uint64_t address);

// Other versions know other instructions, and have other mistakes.
bool has_zydis_of_table(void);
