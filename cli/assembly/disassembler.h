// Machine code as text, from binutils' objdump.
#pragma once

#include "base/array.h"

typedef struct {
    uint64_t address;
    const char *text;   // A word: "call   1030".
    const char *symbol; // A word, or NULL: what objdump says is at its target, as in "f+0x1a".
} Decoded;

typedef ARRAY(Decoded) DecodedList;

// Adds those of FILE from START, where one must begin, up to END. Fails if objdump does.
void disassemble(DecodedList *list, const char *file, uint64_t start, uint64_t end, bool is_intel);
