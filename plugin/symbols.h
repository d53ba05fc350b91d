// Names and source lines of code addresses. Ask while the code is mapped; the names last for ever.
#pragma once

#include "base/names.h"
#include "plugin/core.h"

typedef struct {
    const Name *file; // "???" without line information.
    uint32_t line;
} SourceLine;

const Name *symbols_intern(const char *text);

SourceLine symbols_source_line(Addr address);

// The start of the symbol that covers ADDRESS, or 0.
Addr symbols_function_start(Addr address);

// Demangled; "???" if no symbol covers ADDRESS.
const Name *symbols_function_name(Addr address);
