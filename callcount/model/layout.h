// What an ELF file tells about its code without symbols.
#pragma once

#include "callcount/model/eh_frame.h"

typedef struct {
    // Returns false unless it read all SIZE bytes.
    bool (*read)(void *context, uint64_t offset, void *buffer, size_t size);
    void *context;
    uint64_t size;
} ObjectFile;

typedef struct {
    uint64_t file_offset, size, address;
} Segment;

// A zeroed layout knows nothing.
typedef struct {
    ARRAY(Segment) segments;
    ExtentList stubs;     // The PLT sections.
    ExtentList functions; // From the unwind tables.
} Layout;

// Takes what it can from a damaged file, and nothing from one that is not 64-bit ELF.
// The extents are not sorted.
void layout_read(Layout *layout, const ObjectFile *file);

// The address at which the byte was linked; FILE_OFFSET itself if no segment holds it.
uint64_t layout_address_of(const Layout *layout, uint64_t file_offset);

// The one of EXTENTS, sorted by start, that covers ADDRESS; or NULL.
const Extent *extents_find(const ExtentList *extents, uint64_t address);
