// Which inlined functions a user wants to see.
#pragma once

typedef enum {
    INLINE_NONE,
    // What was inlined from a library, or within one of the system, counts on the calling line.
    INLINE_OWN,
    INLINE_ALL,
} InlineMode;

// For a Usage table. TARGET is a const char **, and USUAL a literal that names the default.
#define INLINE_OPTION(target, usual)                                                 \
    {                                                                                \
        "--inline", "no|own|all", target,                                            \
            "which inlined functions to show; own leaves out libraries' [" usual "]" \
    }

// TEXT is the value of --inline. "yes" and NULL stand for USUAL. Fails on an unknown one.
InlineMode inline_mode_of(const char *text, InlineMode usual);
