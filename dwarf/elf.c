#include "dwarf/elf.h"

#include "base/text.h"

typedef struct __attribute__((packed)) {
    char identification[16];
    uint16_t type, machine;
    uint32_t version;
    uint64_t entry, segments_offset, sections_offset;
    uint32_t flags;
    uint16_t size, segment_size, segment_count, section_size, section_count, names_section;
} FileHeader;

typedef struct __attribute__((packed)) {
    uint32_t type, flags;
    uint64_t offset, address, physical_address, file_size, memory_size, alignment;
} SegmentHeader;

typedef struct __attribute__((packed)) {
    uint32_t name, type;
    uint64_t flags, address, offset, size;
    uint32_t link, info;
    uint64_t alignment, entry_size;
} SectionHeader;

#define LITTLE_ENDIAN_ELF64 "\177ELF\2\1"
enum { SEGMENT_LOADED = 1, SECTION_WITHOUT_CONTENTS = 8, SECTION_IS_COMPRESSED = 0x800 };

// Each of these three is NULL if the file lacks it.
static const FileHeader *header_of(Bytes file)
{
    const FileHeader *header = (const FileHeader *)bytes_part(file, 0, sizeof *header).start;

    return header && text_after(header->identification, LITTLE_ENDIAN_ELF64) ? header : NULL;
}

static const SectionHeader *sections_of(Bytes file)
{
    const FileHeader *header = header_of(file);

    if (!header || header->names_section >= header->section_count)
        return NULL;
    size_t size = header->section_count * sizeof(SectionHeader);
    return (const SectionHeader *)bytes_part(file, header->sections_offset, size).start;
}

static const SegmentHeader *segments_of(Bytes file)
{
    const FileHeader *header = header_of(file);

    if (!header)
        return NULL;
    size_t size = header->segment_count * sizeof(SegmentHeader);
    return (const SegmentHeader *)bytes_part(file, header->segments_offset, size).start;
}

size_t elf_section_count(Bytes file)
{
    return sections_of(file) ? header_of(file)->section_count : 0;
}

static Bytes contents_of(Bytes file, const SectionHeader *section)
{
    return bytes_part(file, section->offset,
                      section->type == SECTION_WITHOUT_CONTENTS ? 0 : section->size);
}

// GNU's older way has a name of its own, "ZLIB", and the size with its high byte first.
static void read_compression(ElfSection *section, bool is_flagged)
{
    Cursor cursor = cursor_at(section->contents, 0);
    uint64_t method = cursor_unsigned(&cursor, 4);

    if (is_flagged) {
        cursor_skip(&cursor, 4);
        section->size = cursor_unsigned(&cursor, 8);
        cursor_skip(&cursor, 8); // The alignment.
        section->compression =
            method ? min_u64(method, COMPRESSED_OTHERWISE) : COMPRESSED_OTHERWISE;
    } else {
        section->size = __builtin_bswap64(cursor_unsigned(&cursor, 8));
        section->compression = COMPRESSED_BY_ZLIB;
    }
    section->contents = bytes_part(section->contents, cursor.next, cursor.end - cursor.next);
}

ElfSection elf_section(Bytes file, size_t index)
{
    const SectionHeader *sections = sections_of(file), *header = &sections[index];
    Bytes names = contents_of(file, &sections[header_of(file)->names_section]);
    ElfSection section = {bytes_text(names, header->name), header->address, header->size,
                          contents_of(file, header), UNCOMPRESSED};

    if (header->flags & SECTION_IS_COMPRESSED || text_after(section.name, ".zdebug_"))
        read_compression(&section, header->flags & SECTION_IS_COMPRESSED);
    return section;
}

ElfSection elf_find_section(Bytes file, const char *name)
{
    for (size_t i = 0, count = elf_section_count(file); i < count; i++) {
        ElfSection section = elf_section(file, i);
        const char *after_z = text_after(section.name, ".z");
        if (text_equals(section.name, name) || (after_z && text_equals(after_z, name + 1)))
            return section;
    }
    return (ElfSection){.name = name};
}

ElfSegments elf_loaded_segments(Bytes file)
{
    const SegmentHeader *headers = segments_of(file);
    ElfSegments segments = {0};

    for (size_t i = 0; headers && i < header_of(file)->segment_count; i++)
        if (headers[i].type == SEGMENT_LOADED)
            ARRAY_PUSH(segments,
                       (ElfSegment){headers[i].offset, headers[i].file_size, headers[i].address});
    return segments;
}

uint64_t elf_address_of(const ElfSegments *segments, uint64_t file_offset)
{
    ARRAY_FOR_EACH (segment, *segments)
        if (file_offset - segment->file_offset < segment->size)
            return segment->address + (file_offset - segment->file_offset);
    return file_offset;
}

Bytes elf_build_id(Bytes file)
{
    Bytes note = elf_find_section(file, ".note.gnu.build-id").contents;
    Cursor cursor = cursor_at(note, 0);
    uint64_t name_size = cursor_unsigned(&cursor, 4), size = cursor_unsigned(&cursor, 4);

    cursor_skip(&cursor, 4); // The type.
    return bytes_part(note, cursor.next + align_up(name_size, 4), size);
}
