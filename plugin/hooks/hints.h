// What the hints need from each processor's folder, and what they offer it.
#pragma once

#include "plugin/core.h"

// Instructions that compilers choose for a recent processor, and that Valgrind cannot run.
typedef struct {
    const char *problem, *remedy;
    bool (*holds)(Addr instruction); // The address need not be mapped.
} MissingExtension;

extern const MissingExtension missing_extension;

typedef struct {
    void *image;
    ULong offset, size;
} Section;

// For the wrapper of the core's reader of lines, which has to be in assembly.
void hints_before_reading(const DebugInfo *object, const Section *units);
