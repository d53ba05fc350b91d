// Finds the units of an object, and the code that each describes.
#include "dwarf/entries.h"

static const char *const section_names[DEBUG_SECTION_COUNT] = {
    ".debug_info",        ".debug_abbrev", ".debug_line",   ".debug_str",     ".debug_line_str",
    ".debug_str_offsets", ".debug_addr",   ".debug_ranges", ".debug_rnglists"};

enum { UNIT_COMPILE = 1, UNIT_PARTIAL = 3, UNIT_SKELETON = 4, UNIT_SPLIT = 5 };

// Returns false for a unit of types, and for one that cannot be read.
static bool read_header(Unit *unit)
{
    Cursor *cursor = &unit->entries;
    Encoding *encoding = &unit->encoding;
    uint8_t type = UNIT_COMPILE;

    encoding->version = (uint16_t)cursor_unsigned(cursor, 2);
    if (encoding->version == 5) {
        type = cursor_byte(cursor);
        encoding->address_size = cursor_byte(cursor);
    }
    unit->unread_abbreviations = cursor_at(unit->dwarf->sections[DEBUG_ABBREV],
                                           cursor_unsigned(cursor, encoding->offset_size));
    if (encoding->version < 5)
        encoding->address_size = cursor_byte(cursor);
    bool is_half = type == UNIT_SKELETON || type == UNIT_SPLIT;
    if (is_half)
        unit->split_id = cursor_unsigned(cursor, 8);
    return !cursor->has_failed && encoding->version >= 2 && encoding->version <= 5 &&
           encoding->address_size == 8 && (type == UNIT_COMPILE || type == UNIT_PARTIAL || is_half);
}

static void read_first_entry(Unit *unit)
{
    Cursor cursor = unit->entries, abbreviations = unit->unread_abbreviations;
    Entry entry;

    if (entry_read(unit, &cursor, &entry)) {
        unit->text_offsets = entry_value(&entry, AT_STR_OFFSETS_BASE).number;
        unit->addresses = entry_value(&entry, AT_ADDR_BASE).number;
        unit->range_offsets = entry_value(&entry, AT_RNGLISTS_BASE).number;
        unit->line_table = entry_value(&entry, AT_STMT_LIST).number;
        unit->has_line_table = entry_has(&entry, AT_STMT_LIST);
        unit->base_address = value_address(unit, entry_value(&entry, AT_LOW_PC));
        unit->folder = value_text(unit, entry_value(&entry, AT_COMP_DIR));
        unit->split_name = value_text(unit, entry_value(&entry, AT_DWO_NAME));
        unit->split_ranges = entry_value(&entry, AT_RANGES_BASE).number;
        if (entry_has(&entry, AT_DWO_ID))
            unit->split_id = entry.values[AT_DWO_ID].number;
        entry_add_ranges(unit, &entry, &unit->dwarf->units_by_address, unit);
    }

    // Most units are never looked at again.
    ARRAY_FREE(unit->abbreviations);
    unit->unread_abbreviations = abbreviations;
}

void dwarf_read_units(Dwarf *dwarf)
{
    for (Cursor cursor = cursor_at(dwarf->sections[DEBUG_INFO], 0); cursor_has_more(&cursor);) {
        Unit unit = {dwarf, .offset = cursor.next, .folder = "", .split_name = ""};
        unit.entries = cursor_take_record(&cursor, &unit.encoding.offset_size);
        if (!read_header(&unit))
            continue;
        Unit *kept = arena_alloc(&dwarf->arena, sizeof *kept);
        *kept = unit;
        ARRAY_PUSH(dwarf->units, kept);
    }

    // Several units may claim a template's code. The linker has kept that of the first.
    for (size_t i = dwarf->units.count; i-- > 0;)
        read_first_entry(dwarf->units.items[i]);
    address_map_seal(&dwarf->units_by_address);
}

Dwarf *dwarf_open(SectionLoader *load, void *context, Dwarf *supplement)
{
    Dwarf *dwarf = host_alloc(sizeof *dwarf);

    dwarf->supplement = supplement;
    for (size_t i = 0; i < DEBUG_SECTION_COUNT; i++)
        dwarf->sections[i] = load(context, section_names[i]);
    dwarf_read_units(dwarf);
    return dwarf;
}

static void free_units(Dwarf *dwarf)
{
    ARRAY_FOR_EACH (unit, dwarf->units) {
        ARRAY_FREE((*unit)->abbreviations);
        ARRAY_FREE((*unit)->files);
        ARRAY_FREE((*unit)->inlinings);
    }
    ARRAY_FREE(dwarf->units);
    ARRAY_FREE(dwarf->units_by_address);
    arena_free(&dwarf->arena);
    host_free(dwarf);
}

void dwarf_close(Dwarf *dwarf)
{
    ARRAY_FOR_EACH (part, dwarf->split_parts)
        free_units(*part);
    ARRAY_FREE(dwarf->split_parts);
    free_units(dwarf);
}

size_t dwarf_unit_count(const Dwarf *dwarf)
{
    return dwarf->units.count;
}

Unit *dwarf_unit(const Dwarf *dwarf, size_t index)
{
    return dwarf->units.items[index];
}

const AddressMap *dwarf_units_by_address(const Dwarf *dwarf)
{
    return &dwarf->units_by_address;
}
