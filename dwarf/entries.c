#include "dwarf/entries.h"

enum { FORM_IMPLICIT_CONST = 0x21, AT_MIPS_LINKAGE_NAME = 0x2007, FIRST_OF_GNU_SPLITTING = 0x2130 };

static Attribute attribute_numbered(uint64_t number)
{
    static const uint8_t standard[] = {[0x03] = AT_NAME,         [0x10] = AT_STMT_LIST,
                                       [0x11] = AT_LOW_PC,       [0x12] = AT_HIGH_PC,
                                       [0x1b] = AT_COMP_DIR,     [0x31] = AT_ORIGIN,
                                       [0x3a] = AT_DECL_FILE,    [0x3b] = AT_DECL_LINE,
                                       [0x47] = AT_ORIGIN,       [0x55] = AT_RANGES,
                                       [0x58] = AT_CALL_FILE,    [0x59] = AT_CALL_LINE,
                                       [0x6e] = AT_LINKAGE_NAME, [0x72] = AT_STR_OFFSETS_BASE,
                                       [0x73] = AT_ADDR_BASE,    [0x74] = AT_RNGLISTS_BASE,
                                       [0x49] = AT_TYPE,         [0x64] = AT_OBJECT_POINTER,
                                       [0x76] = AT_DWO_NAME};
    static const uint8_t of_splitting[] = {AT_DWO_NAME, AT_DWO_ID, AT_RANGES_BASE, AT_ADDR_BASE};

    if (USUALLY(number < COUNT_OF(standard)))
        return standard[number];
    if (number == AT_MIPS_LINKAGE_NAME)
        return AT_LINKAGE_NAME;
    number -= FIRST_OF_GNU_SPLITTING;
    return number < COUNT_OF(of_splitting) ? of_splitting[number] : AT_UNWANTED;
}

// One attribute of an abbreviation. The list ends with a form of 0.
typedef struct {
    uint64_t attribute, form, constant;
} Specification;

ALWAYS_INLINE Specification read_specification(Cursor *cursor)
{
    Specification next = {.attribute = cursor_uleb128(cursor)};

    next.form = cursor_uleb128(cursor);
    if (next.form == FORM_IMPLICIT_CONST)
        next.constant = cursor_leb128(cursor, true);
    return next;
}

static bool learn_abbreviation(Unit *unit)
{
    Cursor *cursor = &unit->unread_abbreviations;
    uint64_t code = cursor_uleb128(cursor);

    if (!code) {
        cursor->next = cursor->end; // What follows is another unit's.
        return false;
    }
    ARRAY_PUSH(unit->abbreviations, (Abbreviation){code, cursor->next});
    cursor_uleb128(cursor); // The tag.
    cursor_byte(cursor);    // Whether it has children.
    while (read_specification(cursor).form)
        continue;
    return true;
}

// Compilers number them from 1, in order.
static const Abbreviation *find_abbreviation(Unit *unit, uint64_t code)
{
    if (USUALLY(code <= unit->abbreviations.count &&
                unit->abbreviations.items[code - 1].code == code))
        return &unit->abbreviations.items[code - 1];
    for (size_t i = 0; i < unit->abbreviations.count || learn_abbreviation(unit); i++)
        if (unit->abbreviations.items[i].code == code)
            return &unit->abbreviations.items[i];
    return NULL;
}

bool unit_may_have(Unit *unit, uint64_t tag)
{
    for (size_t i = 0; i < unit->abbreviations.count || learn_abbreviation(unit); i++) {
        Cursor layout =
            cursor_at(unit->dwarf->sections[DEBUG_ABBREV], unit->abbreviations.items[i].offset);
        if (cursor_uleb128(&layout) == tag)
            return true;
    }
    return false;
}

bool entry_read(Unit *unit, Cursor *cursor, Entry *entry)
{
    uint64_t code = cursor_uleb128(cursor);
    const Abbreviation *abbreviation = code ? find_abbreviation(unit, code) : NULL;

    entry->tag = TAG_END_OF_CHILDREN;
    entry->has_children = false;
    entry->present = 0;
    if (!abbreviation)
        return !code && !cursor->has_failed;

    Cursor layout = cursor_at(unit->dwarf->sections[DEBUG_ABBREV], abbreviation->offset);
    entry->tag = cursor_uleb128(&layout);
    entry->has_children = cursor_byte(&layout);
    for (Specification next; (next = read_specification(&layout)).form;) {
        Attribute attribute = attribute_numbered(next.attribute);
        entry->values[attribute] = next.form == FORM_IMPLICIT_CONST
                                       ? (Value){VALUE_CONSTANT, next.constant}
                                       : value_read(cursor, next.form, unit->encoding);
        entry->present |= 1U << attribute;
    }
    return !cursor->has_failed && !layout.has_failed;
}

static Unit *unit_holding(const Dwarf *dwarf, uint64_t offset)
{
    for (size_t low = 0, high = dwarf ? dwarf->units.count : 0; low < high;) {
        size_t middle = low + (high - low) / 2;
        Unit *unit = dwarf->units.items[middle];
        if (offset < unit->entries.next)
            high = middle;
        else if (offset >= unit->entries.end)
            low = middle + 1;
        else
            return unit;
    }
    return NULL;
}

Unit *entry_follow(Unit *unit, Value reference, Entry *entry)
{
    uint64_t offset =
        reference.number + (reference.kind == VALUE_UNIT_REFERENCE ? unit->offset : 0);
    bool is_here =
        reference.kind == VALUE_UNIT_REFERENCE || reference.kind == VALUE_SECTION_REFERENCE;

    if (!is_here && reference.kind != VALUE_SUPPLEMENT_REFERENCE)
        return NULL;
    Unit *holder = unit_holding(is_here ? unit->dwarf : unit->dwarf->supplement, offset);
    if (!holder)
        return NULL;
    Cursor cursor = holder->entries;
    cursor.next = offset;
    return entry_read(holder, &cursor, entry) ? holder : NULL;
}
