// Source lines and inlined calls, from DWARF.
#pragma once

#include <elfutils/libdw.h>

#include "base/array.h"
#include "base/map.h"
#include "cli/symbols/binary.h"

// Some code of a compilation unit or of a function.
typedef struct {
    uint64_t start, end;
    Dwarf_Die die;
} Extent;

typedef ARRAY(Extent) Extents;

// libdw's own search needs .debug_aranges, which Clang does not write, and reads a whole unit for
// each address. So the units are indexed here, and each one's functions at its first use.
typedef struct {
    Extents units;
    Map functions; // Extents, by unit.
} Scopes;

typedef ARRAY(CodeFrame) CodeFrames;

// DWARF may be NULL.
Scopes scopes_of(Dwarf *dwarf);

// Replaces FRAMES with those of a CodePlace. The last has no function.
void scopes_find(Scopes *scopes, uint64_t address, CodeFrames *frames);
