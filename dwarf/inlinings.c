#include "dwarf/entries.h"

// An abstract origin may have a specification, and with LTO one more origin between.
enum { MOST_ORIGINS = 8 };

// From a method's first parameter, by way of a pointer and qualifiers, to its class.
enum { MOST_STEPS_TO_CLASS = 8 };

// What holds for the children of an entry.
typedef struct {
    Inlining *inlining;
    bool is_discarded; // Their addresses count from 0, and may fall on other code.
} Scope;

static bool is_discarded_function(const Unit *unit, const Entry *entry, AddressMap *map)
{
    size_t count = map->count;

    entry_add_ranges(unit, entry, map, NULL);
    bool has_code = map->count > count;
    map->count = count;
    return !has_code;
}

// A function's entry may stand within that of another, as a lambda's does.
static Scope enter(Unit *unit, const Entry *entry, uint64_t offset, Scope outer, AddressMap *map)
{
    if (entry->tag == TAG_SUBPROGRAM)
        return (Scope){NULL, is_discarded_function(unit, entry, map)};
    if (entry->tag != TAG_INLINED_SUBROUTINE || outer.is_discarded)
        return outer;
    Inlining *inlining = arena_alloc(&unit->dwarf->arena, sizeof *inlining);

    *inlining = (Inlining){outer.inlining, unit, offset, .note = NULL};
    entry_add_ranges(unit, entry, map, inlining);
    return (Scope){inlining, false};
}

static AddressMap read_inlinings(Unit *unit)
{
    AddressMap map = {0};
    ARRAY(Scope) scopes = {0};
    Scope scope = {0};
    Entry entry;

    if (!unit_may_have(unit, TAG_INLINED_SUBROUTINE))
        return map;
    for (Cursor cursor = unit->entries; cursor_has_more(&cursor);) {
        uint64_t offset = cursor.next;
        if (!entry_read(unit, &cursor, &entry))
            break;
        Scope inner = enter(unit, &entry, offset, scope, &map);
        if (entry.has_children) {
            ARRAY_PUSH(scopes, scope);
            scope = inner;
        } else if (entry.tag == TAG_END_OF_CHILDREN && scopes.count) {
            scope = scopes.items[--scopes.count];
        }
    }
    ARRAY_FREE(scopes);
    return map;
}

void unit_visit_inlinings(Unit *unit, InliningVisitor *visit, void *context)
{
    AddressMap map = read_inlinings(unit);

    ARRAY_FOR_EACH (range, map)
        visit(context, range->start, range->end, range->value);
    ARRAY_FREE(map);
}

const AddressMap *unit_inlinings(Unit *unit)
{
    if (!unit->knows_inlinings) {
        unit->inlinings = read_inlinings(unit);
        address_map_seal(&unit->inlinings);
    }
    unit->knows_inlinings = true;
    return &unit->inlinings;
}

// The number of a file is that of the unit which holds the entry.
static void complete_place(SourcePlace *place, Unit *unit, const Entry *entry, Attribute file,
                           Attribute line)
{
    if (!place->file && entry_has(entry, file))
        place->file = unit_file(unit, entry->values[file].number);
    if (!place->line)
        place->line = (uint32_t)entry_value(entry, line).number;
}

// GCC gives no place for a lambda, or for a method that it makes up, but one for their class.
static SourcePlace place_of_class(Unit *unit, Value parameter)
{
    SourcePlace place = {0};
    Value reference = parameter;
    Entry entry;

    for (int i = 0; i <= MOST_STEPS_TO_CLASS && (unit = entry_follow(unit, reference, &entry));
         i++) {
        complete_place(&place, unit, &entry, AT_DECL_FILE, AT_DECL_LINE);
        reference = entry_value(&entry, AT_TYPE);
    }
    return place;
}

InliningFacts inlining_facts(const Inlining *inlining)
{
    InliningFacts facts = {.name = "", .linkage_name = ""};
    Value reference = {VALUE_SECTION_REFERENCE, inlining->offset};
    Unit *unit = inlining->unit;
    Entry entry;

    for (int i = 0; i <= MOST_ORIGINS && (unit = entry_follow(unit, reference, &entry)); i++) {
        if (!*facts.name)
            facts.name = value_text(unit, entry_value(&entry, AT_NAME));
        if (!*facts.linkage_name)
            facts.linkage_name = value_text(unit, entry_value(&entry, AT_LINKAGE_NAME));
        complete_place(&facts.call, unit, &entry, AT_CALL_FILE, AT_CALL_LINE);
        complete_place(&facts.declaration, unit, &entry, AT_DECL_FILE, AT_DECL_LINE);
        reference = entry_value(&entry, AT_ORIGIN);
        if (!facts.declaration.file && reference.kind == VALUE_ABSENT)
            facts.declaration = place_of_class(unit, entry_value(&entry, AT_OBJECT_POINTER));
    }
    return facts;
}
