#include "callcount/model/layout.h"

#include "base/text.h"

typedef struct {
    char identification[16];
    uint16_t type, machine;
    uint32_t version;
    uint64_t entry, segments_offset, sections_offset;
    uint32_t flags;
    uint16_t size, segment_size, segment_count, section_size, section_count, names_section;
} FileHeader;

typedef struct {
    uint32_t type, flags;
    uint64_t offset, address, physical_address, file_size, memory_size, alignment;
} SegmentHeader;

typedef struct {
    uint32_t name, type;
    uint64_t flags, address, offset, size;
    uint32_t link, info;
    uint64_t alignment, entry_size;
} SectionHeader;

#define LITTLE_ENDIAN_ELF64 "\177ELF\2\1"
enum { LOADED_SEGMENT = 1 };

// For host_free, with a zero byte after it. NULL if the file does not have it.
static void *read_part(const ObjectFile *file, uint64_t offset, uint64_t size)
{
    if (offset > file->size || size > file->size - offset)
        return NULL;
    void *part = host_alloc(size + 1);
    if (file->read(file->context, offset, part, size))
        return part;
    host_free(part);
    return NULL;
}

static void read_segments(Layout *layout, const ObjectFile *file, const FileHeader *header)
{
    SegmentHeader *segments =
        read_part(file, header->segments_offset, header->segment_count * sizeof *segments);

    for (size_t i = 0; segments && i < header->segment_count; i++)
        if (segments[i].type == LOADED_SEGMENT)
            ARRAY_PUSH(layout->segments,
                       (Segment){segments[i].offset, segments[i].file_size, segments[i].address});
    host_free(segments);
}

static void read_section(Layout *layout, const ObjectFile *file, const SectionHeader *section,
                         const char *name)
{
    if (text_equals(name, ".plt") || text_after(name, ".plt.") || text_equals(name, ".iplt")) {
        ARRAY_PUSH(layout->stubs,
                   (Extent){section->address, section->address + section->size, CODE_STUB, 0});
    } else if (text_equals(name, ".eh_frame")) {
        uint8_t *bytes = read_part(file, section->offset, section->size);
        if (bytes)
            eh_frame_read(bytes, section->size, section->address, &layout->functions);
        host_free(bytes);
    }
}

static void read_sections(Layout *layout, const ObjectFile *file, const FileHeader *header)
{
    if (header->names_section >= header->section_count)
        return;
    SectionHeader *sections =
        read_part(file, header->sections_offset, header->section_count * sizeof *sections);
    if (!sections)
        return;
    const SectionHeader *table = &sections[header->names_section];
    char *names = read_part(file, table->offset, table->size);

    for (size_t i = 0; names && i < header->section_count; i++)
        if (sections[i].name < table->size)
            read_section(layout, file, &sections[i], names + sections[i].name);
    host_free(names);
    host_free(sections);
}

void layout_read(Layout *layout, const ObjectFile *file)
{
    FileHeader *header = read_part(file, 0, sizeof *header);

    if (header && text_after(header->identification, LITTLE_ENDIAN_ELF64)) {
        read_segments(layout, file, header);
        read_sections(layout, file, header);
    }
    host_free(header);
}

uint64_t layout_address_of(const Layout *layout, uint64_t file_offset)
{
    ARRAY_FOR_EACH (segment, layout->segments)
        if (file_offset - segment->file_offset < segment->size)
            return segment->address + (file_offset - segment->file_offset);
    return file_offset;
}

const Extent *extents_find(const ExtentList *extents, uint64_t address)
{
    size_t low = 0, high = extents->count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (extents->items[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && address < extents->items[low - 1].end ? &extents->items[low - 1] : NULL;
}
