// Joins a skeleton to the rest of its unit, as DWARF 5 splits them, or GNU's extension of DWARF 4.
#include "dwarf/unit.h"

struct SplitFile {
    Bytes sections[DEBUG_SECTION_COUNT];
    Bytes index; // Only a package has one.
};

static const struct {
    const char *name;
    DebugSection section;
    uint32_t column; // Its number in an index; 0 if all units share it.
} split_sections[] = {
    {".debug_info.dwo", DEBUG_INFO, 1},         {".debug_abbrev.dwo", DEBUG_ABBREV, 3},
    {".debug_str.dwo", DEBUG_STR, 0},           {".debug_str_offsets.dwo", DEBUG_STR_OFFSETS, 6},
    {".debug_rnglists.dwo", DEBUG_RNGLISTS, 8},
};

SourceFile unit_split_file(const Unit *unit)
{
    return (SourceFile){unit->folder, unit->split_name};
}

bool dwarf_has_skeletons(const Dwarf *dwarf)
{
    ARRAY_FOR_EACH (unit, dwarf->units)
        if (*(*unit)->split_name)
            return true;
    return false;
}

SplitFile *split_file_open(SectionLoader *load, void *context)
{
    SplitFile *file = host_alloc(sizeof *file);

    for (size_t i = 0; i < COUNT_OF(split_sections); i++)
        file->sections[split_sections[i].section] = load(context, split_sections[i].name);
    file->index = load(context, ".debug_cu_index");
    return file;
}

// The index of a package: a hash table from ids to rows, and for each row and each column the
// offset and the size of a unit's share of a section.
typedef struct {
    Cursor ids, rows, columns, offsets, sizes;
    uint64_t column_count, slot_count;
} Index;

static Index read_index(Bytes section)
{
    Cursor cursor = cursor_at(section, 4); // Past the version.
    Index index = {.column_count = cursor_unsigned(&cursor, 4)};
    uint64_t cell_count = index.column_count * cursor_unsigned(&cursor, 4);

    index.slot_count = cursor_unsigned(&cursor, 4);
    index.ids = cursor_take(&cursor, 8 * index.slot_count);
    index.rows = cursor_take(&cursor, 4 * index.slot_count);
    index.columns = cursor_take(&cursor, 4 * index.column_count);
    index.offsets = cursor_take(&cursor, 4 * cell_count);
    index.sizes = cursor_take(&cursor, 4 * cell_count);
    return cursor.has_failed ? (Index){0} : index;
}

static uint64_t item_of(Cursor table, uint64_t position, size_t width)
{
    cursor_skip(&table, position * width);
    return cursor_unsigned(&table, width);
}

// From 1; 0 if there is none.
static uint64_t find_row(const Index *index, uint64_t id)
{
    for (uint64_t tries = 0; tries < index->slot_count; tries++) {
        uint64_t slot = (id + tries * (id >> 32 | 1)) & (index->slot_count - 1);
        uint64_t row = item_of(index->rows, slot, 4);
        if (!row || item_of(index->ids, slot, 8) == id)
            return row;
    }
    return 0;
}

// Cuts each of a package's SECTIONS down to the share of the unit ID.
static bool narrow_to_unit(Bytes *sections, Bytes index_section, uint64_t id)
{
    Index index = read_index(index_section);
    uint64_t row = find_row(&index, id);

    for (uint64_t column = 0; row && column < index.column_count; column++) {
        uint64_t cell = (row - 1) * index.column_count + column;
        uint64_t number = item_of(index.columns, column, 4);
        for (size_t i = 0; number && i < COUNT_OF(split_sections); i++) {
            Bytes *section = &sections[split_sections[i].section];
            if (split_sections[i].column == number)
                *section = bytes_part(*section, item_of(index.offsets, cell, 4),
                                      item_of(index.sizes, cell, 4));
        }
    }
    return row;
}

// Addresses and lines stay in the object. The unit's own tables follow the headers of their
// sections.
static void inherit(Unit *unit, Unit *skeleton)
{
    uint64_t length_size = unit->encoding.offset_size == 8 ? 12 : 4;

    unit->skeleton = skeleton;
    unit->dwarf->sections[DEBUG_ADDR] = skeleton->dwarf->sections[DEBUG_ADDR];
    unit->dwarf->sections[DEBUG_RANGES] = skeleton->dwarf->sections[DEBUG_RANGES];
    unit->base_address = skeleton->base_address;
    unit->addresses = skeleton->addresses;
    unit->ranges = skeleton->split_ranges;
    unit->text_offsets = unit->encoding.version < 5 ? 0 : length_size + 4;
    unit->range_offsets = length_size + 8;
}

Unit *split_file_find(const SplitFile *file, Unit *skeleton)
{
    Dwarf *part = host_alloc(sizeof *part);

    for (size_t i = 0; i < DEBUG_SECTION_COUNT; i++)
        part->sections[i] = file->sections[i];
    if (!file->index.size || narrow_to_unit(part->sections, file->index, skeleton->split_id))
        dwarf_read_units(part);
    ARRAY_FOR_EACH (unit, part->units) {
        if ((*unit)->split_id != skeleton->split_id)
            continue;
        inherit(*unit, skeleton);
        ARRAY_PUSH(skeleton->dwarf->split_parts, part);
        return *unit;
    }
    dwarf_close(part);
    return NULL;
}
