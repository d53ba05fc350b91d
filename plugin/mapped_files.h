// Whole files, mapped for the tool to read. Each is empty if the file cannot be read.
#pragma once

#include "dwarf/cursor.h"
#include "plugin/core.h"

Bytes mapped_file_named(const char *path);

// The file that SEGMENT was mapped from, and never one that has since taken its name.
Bytes mapped_file_of(const NSegment *segment);

void mapped_file_release(Bytes file);

// Where in that file the byte at ADDRESS of SEGMENT comes from.
static inline uint64_t mapped_file_offset(const NSegment *segment, Addr address)
{
    return address - segment->start + (uint64_t)segment->offset;
}
