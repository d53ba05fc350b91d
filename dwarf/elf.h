// The sections and segments of a 64-bit, little-endian ELF file in memory. Any other file has none,
// and a damaged one has what can be made out.
#pragma once

#include "base/array.h"
#include "dwarf/cursor.h"

typedef enum {
    UNCOMPRESSED,
    COMPRESSED_BY_ZLIB,
    COMPRESSED_BY_ZSTD,
    COMPRESSED_OTHERWISE
} Compression;

typedef struct {
    const char *name;
    uint64_t address, size; // In memory, and so after decompression.
    Bytes contents;         // Without the header of compression.
    Compression compression;
} ElfSection;

typedef struct {
    uint64_t file_offset, size, address;
} ElfSegment;

typedef ARRAY(ElfSegment) ElfSegments;

size_t elf_section_count(Bytes file);
ElfSection elf_section(Bytes file, size_t index);

// Its contents are empty if there is none. ".debug_info" finds ".zdebug_info" too.
ElfSection elf_find_section(Bytes file, const char *name);

ElfSegments elf_loaded_segments(Bytes file);

// The address at which the byte was linked; FILE_OFFSET itself if no segment holds it.
uint64_t elf_address_of(const ElfSegments *segments, uint64_t file_offset);

Bytes elf_build_id(Bytes file); // May be empty.
