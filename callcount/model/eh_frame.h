// Finds the bounds of functions in an .eh_frame section, which stripping leaves in place.
#pragma once

#include "callcount/model/program.h"

// In the addresses at which the object was linked.
typedef struct {
    uint64_t start, end;
    CodeKind kind;
    uint64_t possible_owner; // The start of the function whose cold part this may be, or 0.
} Extent;

typedef ARRAY(Extent) ExtentList;

// Appends an extent for each entry of the section, which was linked at ADDRESS. Skips entries that
// are damaged or encoded in a way that compilers do not use.
void eh_frame_read(const uint8_t *section, size_t size, uint64_t address, ExtentList *extents);
