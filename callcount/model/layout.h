// What an ELF file tells about its code without symbols.
#pragma once

#include "callcount/model/eh_frame.h"
#include "dwarf/elf.h"

// A zeroed layout knows nothing.
typedef struct {
    ElfSegments segments;
    ExtentList stubs;     // The PLT sections.
    ExtentList functions; // From the unwind tables.
} Layout;

// Takes what it can from a damaged file, and nothing from one that is not 64-bit ELF.
// The extents are not sorted.
void layout_read(Layout *layout, Bytes file);

// The one of EXTENTS, sorted by start, that covers ADDRESS; or NULL.
const Extent *extents_find(const ExtentList *extents, uint64_t address);
