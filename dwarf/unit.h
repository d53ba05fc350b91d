// What the readers of this folder share: a unit, and the values of attributes in it.
#pragma once

#include "base/arena.h"
#include "dwarf/dwarf.h"

typedef enum {
    DEBUG_INFO,
    DEBUG_ABBREV,
    DEBUG_LINE,
    DEBUG_STR,
    DEBUG_LINE_STR,
    DEBUG_STR_OFFSETS,
    DEBUG_ADDR,
    DEBUG_RANGES,
    DEBUG_RNGLISTS,
    DEBUG_SECTION_COUNT
} DebugSection;

struct Dwarf {
    Bytes sections[DEBUG_SECTION_COUNT];
    Dwarf *supplement;
    ARRAY(Unit *) units; // In the order of their offsets.
    AddressMap units_by_address;
    ARRAY(Dwarf *) split_parts; // Of its skeletons, as far as they have been found.
    Arena arena;
};

// Finds the units in the sections of DWARF, and reads their first entries.
void dwarf_read_units(Dwarf *dwarf);

// What the width of a value depends on. A line table has its own.
typedef struct {
    uint16_t version;
    uint8_t offset_size, address_size;
} Encoding;

typedef struct {
    uint64_t code;
    size_t offset; // Of what follows the code in .debug_abbrev.
} Abbreviation;

struct Unit {
    Dwarf *dwarf;
    Encoding encoding;
    uint64_t offset;
    Cursor entries;

    // As far as they have been needed.
    ARRAY(Abbreviation) abbreviations;
    Cursor unread_abbreviations;

    // From its first entry.
    uint64_t base_address, text_offsets, addresses, range_offsets, line_table;
    const char *folder;
    bool has_line_table;

    // Of split DWARF.
    uint64_t split_id; // The same in both parts.
    const char *split_name;
    Unit *skeleton;        // Of the other part. It has the files.
    uint64_t ranges;       // Before DWARF 5: where its lists start in .debug_ranges.
    uint64_t split_ranges; // What a skeleton says of that for the other part.

    // Each is read when it is first needed.
    bool knows_files, knows_inlinings;
    ARRAY(SourceFile) files; // By their numbers.
    AddressMap inlinings;
};

// How the number of a value is to be taken.
typedef enum {
    VALUE_ABSENT,
    VALUE_CONSTANT, // Or an offset in a section that the attribute implies.
    VALUE_ADDRESS,
    VALUE_ADDRESS_INDEX,
    VALUE_TEXT_IN_PLACE, // A pointer.
    VALUE_TEXT_OFFSET,
    VALUE_LINE_TEXT_OFFSET,
    VALUE_SUPPLEMENT_TEXT_OFFSET,
    VALUE_TEXT_INDEX,
    VALUE_UNIT_REFERENCE,
    VALUE_SECTION_REFERENCE,
    VALUE_SUPPLEMENT_REFERENCE,
    VALUE_RANGES_INDEX,
    VALUE_OTHER,
} ValueKind;

typedef struct {
    ValueKind kind;
    uint64_t number;
} Value;

// An unknown form makes CURSOR fail, as its width cannot be told.
Value value_read(Cursor *cursor, uint64_t form, Encoding encoding);

// Empty, or 0, for a value of another kind.
const char *value_text(const Unit *unit, Value value);
uint64_t value_address(const Unit *unit, Value value);

// An item of the table of offsets at BASE in SECTION.
uint64_t unit_indexed_offset(const Unit *unit, DebugSection section, uint64_t base, uint64_t index);

// Linkers put 0, 1, -1 or -2 in place of the address of code that they have dropped.
static inline bool address_is_discarded(uint64_t address)
{
    return address <= 1 || address >= UINT64_MAX - 1;
}
