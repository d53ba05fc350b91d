// Recognises the runtime of a sanitizer that cannot run under Valgrind: it wants terabytes at fixed
// addresses, or to stop the threads with ptrace. UBSan's does neither.
#pragma once

#include "base/compiler.h"

// A runtime starts by reading its options from this file, with system calls of its own.
#define SANITIZER_FIRST_FILE "/proc/self/environ"

// The arguments are a file and the sanitizer's name, and then its option.
#define SANITIZER_PROBLEM "%s holds the runtime of %s, which cannot run under Valgrind"
#define SANITIZER_REMEDY \
    "Build a copy without -fsanitize=%s, libraries included, or run this one by itself."

typedef struct {
    const char *name;   // "AddressSanitizer"
    const char *option; // "address"
    const char *stem;   // "asan"
} Sanitizer;

// The one whose runtime has these constants, or NULL.
const Sanitizer *sanitizer_in(const char *constants, size_t size);
