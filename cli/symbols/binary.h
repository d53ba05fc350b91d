// The function, the source line and the inlined calls at an address of a program or library.
// A helper reads the files with elfutils, so that no other command loads those libraries, and a
// damaged file cannot end this process. All strings are words, and all results last as long.
#pragma once

#include "base/compiler.h"

#define NO_ADDRESS UINT64_MAX

// Stands for a symbol in the sections through which calls reach other objects.
#define PLT_STUBS "(PLT stubs)"

// What is unknown is NULL or 0.
typedef struct {
    const char *function;
    const char *home; // Where the function is declared.
    uint32_t home_line;
    const char *file; // Where it is at: the instruction's line, or the call of the frame before.
    uint32_t line;
} CodeFrame;

typedef struct {
    uint64_t start, end; // Of the symbol.
    size_t frame_count;  // At least 1.
    CodeFrame frames[];  // Innermost first. All but the last, the symbol's own, are inlined.
} CodePlace;

typedef struct {
    uint64_t number;
    const char *file, *path, *root;
    const char *problem;  // Why it cannot be read, or NULL. It may arise with any question.
    const char *build_id; // In hexadecimal, or NULL.
} Binary;

// FILE is what to open. PATH is what the program knew it as, in its folder ROOT, which may be NULL;
// a separate file of debug information is looked for by those.
Binary *binary_open(const char *file, const char *path, const char *root);

// Some versions of perf pad a short ID with zeros.
bool binary_is_build(const Binary *binary, const char *id);

// Addresses are those with which the binary was linked. Both may give NO_ADDRESS. The second tells
// namesakes apart by LOADED, which is the address anywhere in memory, or the offset in the file.
uint64_t binary_address_of_offset(Binary *binary, uint64_t offset);
uint64_t binary_address_of_symbol(Binary *binary, const char *symbol, uint64_t loaded);

const CodePlace *binary_place(Binary *binary, uint64_t address);
