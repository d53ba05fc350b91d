#include "cli/symbols/elf/scopes.h"

#include <dwarf.h>
#include <stdlib.h>

#include "cli/support/sorted.h"
#include "cli/support/words.h"

enum { DEEPEST_NESTING = 1000 };

// Code that the linker dropped keeps its description, at the address 0.
static void add_extents(Extents *extents, Dwarf_Die *described, const Dwarf_Die *die)
{
    Dwarf_Addr base, start, end;

    for (ptrdiff_t next = 0; (next = dwarf_ranges(described, next, &base, &start, &end)) > 0;)
        if (start && start < end)
            ARRAY_PUSH(*extents, (Extent){start, end, *die});
}

// Of the copies of one function in several units, the linker kept the first, which comes last here.
static int compare_extents(const void *first, const void *second)
{
    const Extent *a = first, *b = second;

    return a->start != b->start ? compare_u64(a->start, b->start)
                                : compare_u64((uintptr_t)b->die.addr, (uintptr_t)a->die.addr);
}

static Extent *extent_at(const Extents *extents, uint64_t address)
{
    Extent *extent = SORTED_LAST_UP_TO(*extents, address);

    return extent && address < extent->end ? extent : NULL;
}

Scopes scopes_of(Dwarf *dwarf)
{
    Scopes scopes = {0};
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;

    while (dwarf && dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &root, NULL) == 0)
        if (root.addr)
            add_extents(&scopes.units, &root, &root);
    ARRAY_SORT(scopes.units, compare_extents);
    return scopes;
}

// A function may be described within a namespace, a class or another function.
static void list_functions(Extents *functions, Dwarf_Die *parent, unsigned depth)
{
    Dwarf_Die die;

    if (depth > DEEPEST_NESTING || dwarf_child(parent, &die) != 0)
        return;
    do {
        if (dwarf_tag(&die) == DW_TAG_subprogram)
            add_extents(functions, &die, &die);
        list_functions(functions, &die, depth + 1);
    } while (dwarf_siblingof(&die, &die) == 0);
}

static const Extents *functions_of(Scopes *scopes, Dwarf_Die *unit)
{
    Extents *functions = map_get(&scopes->functions, (uintptr_t)unit->addr, 0);
    Dwarf_Die split = {0};
    uint8_t type = 0;

    if (functions)
        return functions;
    functions = words_obtain(&scopes->functions, (uintptr_t)unit->addr, 0, sizeof *functions);
    dwarf_cu_info(unit->cu, NULL, &type, NULL, &split, NULL, NULL, NULL);
    list_functions(functions, type == DW_UT_skeleton && split.addr ? &split : unit, 0);
    ARRAY_SORT(*functions, compare_extents);
    return functions;
}

static const char *text_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;

    return dwarf_formstring(dwarf_attr_integrate(die, name, &attribute));
}

static uint32_t number_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;

    dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &number);
    return (uint32_t)number;
}

static const char *whole_path(Dwarf_Die *unit, const char *path)
{
    const char *folder = text_of(unit, DW_AT_comp_dir);

    return path && *path != '/' && folder && *folder == '/' ? word_format("%s/%s", folder, path)
                                                            : path;
}

// The number counts in the unit that has the attribute. From DWARF 5 on, 0 is a file too.
static const char *file_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    Dwarf_Half version;
    Dwarf_Die unit;
    Dwarf_Files *files;

    if (dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), &number) != 0 ||
        !dwarf_cu_die(attribute.cu, &unit, &version, NULL, NULL, NULL, NULL, NULL) ||
        (!number && version < 5) || dwarf_getsrcfiles(&unit, &files, NULL) != 0)
        return NULL;
    return whole_path(&unit, dwarf_filesrc(files, number, NULL, NULL));
}

static CodeFrame frame_of(Dwarf_Die *function)
{
    return (CodeFrame){.home = file_of(function, DW_AT_decl_file),
                       .home_line = number_of(function, DW_AT_decl_line)};
}

static const char *name_of(Dwarf_Die *function)
{
    const char *name = text_of(function, DW_AT_linkage_name);

    name = name ? name : text_of(function, DW_AT_MIPS_linkage_name);
    return name ? name : text_of(function, DW_AT_name);
}

// The call that was inlined directly into SCOPE and holds ADDRESS. A block may lack its addresses.
static bool find_inlined_call(Dwarf_Die *scope, uint64_t address, Dwarf_Die *call, unsigned depth)
{
    Dwarf_Die die;

    if (depth > DEEPEST_NESTING || dwarf_child(scope, &die) != 0)
        return false;
    do {
        int tag = dwarf_tag(&die);
        if (tag == DW_TAG_inlined_subroutine && dwarf_haspc(&die, address) > 0) {
            *call = die;
            return true;
        }
        if (tag == DW_TAG_lexical_block && find_inlined_call(&die, address, call, depth + 1))
            return true;
    } while (dwarf_siblingof(&die, &die) == 0);
    return false;
}

// Outermost first.
static void add_frames(CodeFrames *frames, Dwarf_Die scope, uint64_t address)
{
    ARRAY_PUSH(*frames, frame_of(&scope));
    for (Dwarf_Die call;
         frames->count < DEEPEST_NESTING && find_inlined_call(&scope, address, &call, 0);
         scope = call) {
        CodeFrame *caller = &frames->items[frames->count - 1], callee = frame_of(&call);
        caller->file = file_of(&call, DW_AT_call_file);
        caller->line = number_of(&call, DW_AT_call_line);
        callee.function = name_of(&call);
        ARRAY_PUSH(*frames, callee);
    }
}

void scopes_find(Scopes *scopes, uint64_t address, CodeFrames *frames)
{
    Extent *unit = extent_at(&scopes->units, address);
    const Extent *function = unit ? extent_at(functions_of(scopes, &unit->die), address) : NULL;
    Dwarf_Line *line = unit ? dwarf_getsrc_die(&unit->die, address) : NULL;
    int number;

    frames->count = 0;
    if (function)
        add_frames(frames, function->die, address);
    else
        ARRAY_PUSH(*frames, (CodeFrame){0});
    for (size_t i = 0, j = frames->count - 1; i < j; i++, j--) {
        CodeFrame outer = frames->items[i];
        frames->items[i] = frames->items[j];
        frames->items[j] = outer;
    }
    if (line && dwarf_lineno(line, &number) == 0) {
        frames->items[0].file = whole_path(&unit->die, dwarf_linesrc(line, NULL, NULL));
        frames->items[0].line = (uint32_t)number;
    }
}
