// What the hint on instructions needs from each processor's folder.
#pragma once

#include "plugin/hooks/hook.h"

// For a terminal: a name may hold anything.
static inline char *harmless(char *text)
{
    for (char *next = text; *next; next++)
        if ((uint8_t)*next < ' ' || (uint8_t)*next > '~')
            *next = '?';
    return text;
}

// Instructions that compilers choose for a recent processor, and that Valgrind cannot run.
typedef struct {
    const char *problem, *remedy;
    bool (*holds)(Addr instruction); // The address need not be mapped.
} MissingExtension;

extern const MissingExtension missing_extension;
