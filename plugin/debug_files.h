// Finds the DWARF of a loaded object where the core looks for it: in the object, or in a file that
// its build id or its debug link names. Also finds the files of split DWARF, which the core
// ignores.
#pragma once

#include "dwarf/dwarf.h"
#include "plugin/core.h"

typedef struct DebugFile DebugFile;

// For the object whose code is at ADDRESS. NULL if it has no DWARF.
DebugFile *debug_file_open(Addr address);
void debug_file_close(DebugFile *file);

// How far from where it was linked that code lies.
Addr debug_file_bias(const DebugFile *file);

bool debug_file_has_section(const DebugFile *file, const char *name);

// How large its entries are once they are decompressed; 0 if they need not be.
size_t debug_file_decompressed_size(const DebugFile *file);

// The first call decompresses the sections.
Dwarf *debug_file_dwarf(DebugFile *file);

// The unit that has the entries of UNIT: itself, unless it is a skeleton and its rest is found.
Unit *debug_file_whole_unit(DebugFile *file, Unit *unit);

// In hexadecimal, for host_free; NULL if ID is empty.
char *build_id_text(Bytes id);
