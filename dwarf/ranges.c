#include "dwarf/entries.h"

// The kinds of entries in .debug_rnglists.
enum {
    END_OF_LIST,
    BASE_ADDRESS_INDEX,
    START_INDEX_END_INDEX,
    START_INDEX_LENGTH,
    OFFSET_PAIR,
    BASE_ADDRESS,
    START_END,
    START_LENGTH
};

typedef struct {
    const Unit *unit;
    AddressMap *map;
    void *value;
    Cursor cursor;
    uint64_t base;
    bool is_base_discarded;
} RangeList;

static void add_range(RangeList *list, uint64_t start, uint64_t end)
{
    if (!address_is_discarded(start) && start < end && !list->cursor.has_failed)
        ARRAY_PUSH(*list->map, (MappedRange){start, end, list->value});
}

static void add_offsets(RangeList *list, uint64_t start, uint64_t end)
{
    if (!list->is_base_discarded)
        add_range(list, list->base + start, list->base + end);
}

static void set_base(RangeList *list, uint64_t base)
{
    list->base = base;
    list->is_base_discarded = address_is_discarded(base);
}

static uint64_t read_address(RangeList *list, bool is_index)
{
    if (is_index)
        return value_address(list->unit,
                             (Value){VALUE_ADDRESS_INDEX, cursor_uleb128(&list->cursor)});
    return cursor_unsigned(&list->cursor, list->unit->encoding.address_size);
}

// Before DWARF 5.
static void read_pairs(RangeList *list)
{
    for (;;) {
        uint64_t start = read_address(list, false), end = read_address(list, false);
        if (!start && !end)
            return;
        if (start == UINT64_MAX)
            set_base(list, end);
        else
            add_offsets(list, start, end);
    }
}

static void read_list(RangeList *list)
{
    for (uint8_t kind;
         (kind = cursor_byte(&list->cursor)) != END_OF_LIST && kind <= START_LENGTH;) {
        bool has_indexes = kind < OFFSET_PAIR;
        uint64_t first =
            kind == OFFSET_PAIR ? cursor_uleb128(&list->cursor) : read_address(list, has_indexes);
        if (kind == BASE_ADDRESS || kind == BASE_ADDRESS_INDEX)
            set_base(list, first);
        else if (kind == OFFSET_PAIR)
            add_offsets(list, first, cursor_uleb128(&list->cursor));
        else if (kind == START_LENGTH || kind == START_INDEX_LENGTH)
            add_range(list, first, first + cursor_uleb128(&list->cursor));
        else
            add_range(list, first, read_address(list, has_indexes));
    }
}

void entry_add_ranges(const Unit *unit, const Entry *entry, AddressMap *map, void *value)
{
    RangeList list = {unit, map, value, .base = unit->base_address};
    Value ranges = entry_value(entry, AT_RANGES), high = entry_value(entry, AT_HIGH_PC);

    if (ranges.kind == VALUE_ABSENT) {
        uint64_t low = value_address(unit, entry_value(entry, AT_LOW_PC));
        add_range(&list, low,
                  high.kind == VALUE_CONSTANT ? low + high.number : value_address(unit, high));
    } else if (unit->encoding.version < 5) {
        list.cursor = cursor_at(unit->dwarf->sections[DEBUG_RANGES], unit->ranges + ranges.number);
        read_pairs(&list);
    } else {
        uint64_t table = unit->range_offsets, offset = ranges.number;
        if (ranges.kind == VALUE_RANGES_INDEX)
            offset = table + unit_indexed_offset(unit, DEBUG_RNGLISTS, table, ranges.number);
        list.cursor = cursor_at(unit->dwarf->sections[DEBUG_RNGLISTS], offset);
        read_list(&list);
    }
}
