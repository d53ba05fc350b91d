// Function names as people read them.
#pragma once

#include <stddef.h>

typedef enum {
    NAMES_SHORT, // Demangled, without template arguments and Rust's hashes.
    NAMES_FULL,  // Demangled.
    NAMES_RAW,   // As the file has them.
} NameStyle;

// For a Usage table. TARGET is a const char **.
#define NAMES_OPTION(target)                                                                  \
    {                                                                                         \
        "--names", "STYLE", target, "short, full (keeps template arguments) or raw (mangled)" \
    }

// TEXT is the value of --names, or NULL for USUAL. Fails on an unknown one.
NameStyle name_style_of(const char *text, NameStyle usual);

// All of these return a string for host_free.

// A C++, Rust or D symbol in source form. Any other name comes back as it is, and so does a suffix
// such as "@plt" or "'2".
char *name_demangled(const char *name);

// NAME is demangled. Template arguments nested more than DEPTH deep become "<...>", so 0 leaves
// none, and the usual allocators, traits and comparisons go. Operators such as "operator<<" and
// Rust's "<T as Trait>::f" stay whole.
char *name_shortened(const char *name, size_t depth);

// NAME is demangled. "int A::f<char>(char) const" becomes "A::f<char>", as perf prints it.
char *name_without_signature(const char *name);

// Different functions may share a short name; cli/render/labels.h keeps those of a profile apart.
char *name_styled(const char *name, NameStyle style);
