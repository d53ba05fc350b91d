// Function names as people read them.
#pragma once

#include "base/demangle.h"
#include "base/short_names.h"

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

// Returns a string for host_free.
// Different functions may share a short name; cli/render/labels.h keeps those of a profile apart.
char *name_styled(const char *name, NameStyle style);
