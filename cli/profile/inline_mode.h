// Which inlined functions a user wants to see.
#pragma once

#include <stdbool.h>

typedef enum {
    // For scripts that do not ask: physical functions, but a heap profile's frames as it has them.
    INLINE_UNASKED,
    INLINE_NONE,
    // What was inlined from a library, or within the runtime, counts on the calling line.
    INLINE_OWN,
    INLINE_ALL,
} InlineMode;

// For a Usage table. TARGET is a const char **, and USUAL a literal that names the default.
#define INLINE_OPTION(target, usual)                                                 \
    {                                                                                \
        "--inline", "no|own|all", target,                                            \
            "which inlined functions to show; own leaves out libraries' [" usual "]" \
    }

// TEXT is the value of --inline. "yes" stands for USUAL, and so does NULL for people. Fails on an
// unknown one.
InlineMode inline_mode_of(const char *text, InlineMode usual, bool is_for_people);

static inline bool inline_mode_shows_any(InlineMode mode)
{
    return mode >= INLINE_OWN;
}
