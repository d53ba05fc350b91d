// The entries of .debug_info, with the few attributes that matter here.
#pragma once

#include "dwarf/unit.h"

typedef enum {
    AT_UNWANTED,
    AT_NAME,
    AT_LINKAGE_NAME,
    AT_ORIGIN, // The abstract origin or the specification, which has the attributes left out here.
    AT_OBJECT_POINTER,
    AT_TYPE,
    AT_LOW_PC,
    AT_HIGH_PC,
    AT_RANGES,
    AT_DECL_FILE,
    AT_DECL_LINE,
    AT_CALL_FILE,
    AT_CALL_LINE,
    AT_STMT_LIST,
    AT_COMP_DIR,
    AT_STR_OFFSETS_BASE,
    AT_ADDR_BASE,
    AT_RNGLISTS_BASE,
    AT_DWO_NAME,
    AT_DWO_ID,
    AT_RANGES_BASE,
    ATTRIBUTE_COUNT
} Attribute;

enum { TAG_END_OF_CHILDREN = 0, TAG_INLINED_SUBROUTINE = 0x1d, TAG_SUBPROGRAM = 0x2e };

typedef struct {
    uint64_t tag;
    bool has_children;
    uint32_t present; // A bit for each attribute. Clearing all values would double the time.
    Value values[ATTRIBUTE_COUNT];
} Entry;

// Returns false if the entry at CURSOR is damaged.
bool entry_read(Unit *unit, Cursor *cursor, Entry *entry);

// Whether any entry of UNIT may have TAG. That is much quicker to tell than reading them.
bool unit_may_have(Unit *unit, uint64_t tag);

static inline bool entry_has(const Entry *entry, Attribute attribute)
{
    return entry->present >> attribute & 1;
}

static inline Value entry_value(const Entry *entry, Attribute attribute)
{
    return entry_has(entry, attribute) ? entry->values[attribute] : (Value){0};
}

// Reads the entry that REFERENCE of UNIT leads to, and returns the unit that holds it; or NULL.
Unit *entry_follow(Unit *unit, Value reference, Entry *entry);

// Adds the ranges of ENTRY's code, with VALUE, but not those that the linker has discarded.
void entry_add_ranges(const Unit *unit, const Entry *entry, AddressMap *map, void *value);
