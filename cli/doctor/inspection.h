// What is in a program's file, and which libraries it loads. None of its code is run.
#pragma once

#include "cli/doctor/checkup.h"

// All strings are words.
typedef struct {
    const char *problem; // Why there is nothing else, or NULL.
    bool has_symbols, has_lines;
    const char *sanitizer, *sanitizer_option; // NULL unless it holds the runtime of one.
    bool is_code_searched;
    uint64_t avx_512_instructions;
    const char *avx_512_functions; // "f, g, h and 2 more", or NULL.
} Inspection;

Inspection inspect_file(const Checkup *checkup, const char *path, bool searches_code);

typedef struct {
    TextList paths;      // The loader is among them.
    const char *problem; // The loader's complaint, or NULL.
} Libraries;

// Of a dynamically linked program. Those that it loads with dlopen cannot be known.
Libraries inspect_libraries(const Checkup *checkup, const char *path);
