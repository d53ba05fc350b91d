// Names and source lines of code addresses. Ask while the code is mapped; the names last for ever.
#pragma once

#include "base/names.h"
#include "plugin/core.h"

typedef struct {
    const Name *file; // "???" without line information.
    uint32_t line;
} SourceLine;

const Name *symbols_intern(const char *text);

const Name *symbols_source_file(const char *folder, const char *file);
SourceLine symbols_source_line(Addr address);

// The start of the symbol that covers ADDRESS, or 0.
Addr symbols_function_start(Addr address);

// Demangled; "???" if no symbol covers ADDRESS.
const Name *symbols_function_name(Addr address);

// These two take the START of a symbol.
Addr symbols_function_end(Addr start);
const char *symbols_mangled_name(Addr start);

// What is known of a symbol. It lasts for ever.
typedef struct {
    const Name *name; // As symbols_function_name gives it.
    Addr start;       // 0 if there is no symbol.
    SourceLine home;  // For symbols_home.
} FunctionSymbol;

FunctionSymbol *symbols_function_at(Addr address);

// The file that defines FUNCTION, as opposed to those inlined into it, and a line of it there.
// The answer is the same in every run of a program.
SourceLine symbols_home(FunctionSymbol *function);

// The file that ADDRESS is mapped from, or "???".
const char *symbols_object_path(Addr address);
