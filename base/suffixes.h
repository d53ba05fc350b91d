// What compilers, linkers and profilers add to the name of a function.
#pragma once

#include "base/compiler.h"

// Sets of these say which suffixes a caller means.
enum {
    SUFFIX_CLONE = 1, // "f.isra.0", "f.12": the whole function, as another build may not name it.
    SUFFIX_PART = 2,  // "f.part.0": a piece that the function calls.
    SUFFIX_FRAGMENT = 4, // "f.cold": a piece that the function jumps to.
    SUFFIX_VARIANT = 8,  // "f._omp_fn.1", "f.avx2": other code, which every build names alike.
    SUFFIX_VERSION = 16, // "f@@V1"
    SUFFIX_STUB = 32,    // "f@plt"
    SUFFIX_ORDINAL = 64, // "f'2": a namesake, or a level of recursion.

    SUFFIX_PIECE = SUFFIX_PART | SUFFIX_FRAGMENT,
    SUFFIX_ANY = 127,
};

// The first suffix of NAME that is of one of the KINDS, or NULL. C++ has them as " [clone .cold]".
// Nothing but suffixes follows a suffix: D, Go and Java put dots between names, and
// "cache.coldStart" has none.
const char *suffix_find(const char *name, unsigned kinds);

// Ends NAME before that suffix, if it has one.
void suffix_cut(char *name, unsigned kinds);

// The length that NAME has in a baseline. Stored findings hold such names, so this never changes.
size_t suffix_baseline_length(const char *name);
