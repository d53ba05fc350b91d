#include "callcount/code_map.h"

#include "base/profile_syntax.h"
#include "base/suffixes.h"
#include "base/text.h"
#include "callcount/namesakes.h"
#include "callcount/objects.h"
#include "callcount/settings.h"
#include "callcount/stubs.h"
#include "plugin/inlining.h"
#include "plugin/symbols.h"

Program program;

static void (*on_code_gone)(void);

static Arena arena;
static Map by_symbol_start, by_layout_start, by_target;

// Programs unmap data all the time, and code hardly ever.
static Map pages_with_code;

Position code_map_position(Addr address)
{
    SourceLine source = symbols_source_line(address);
    uint64_t offset = settings.spelling.has_addresses ? objects_locate(address).offset : 0;

    return (Position){source.file, source.line, offset, inlining_at(address)};
}

static void note_page(Addr address)
{
    map_put(&pages_with_code, VG_PGROUNDDN(address), 0, &pages_with_code);
}

static const Name *name_by_place(Place place)
{
    char *text = text_join(VG_(basename)(place.object->path->text), "+",
                           text_hexadecimal(place.offset).text, NULL);
    const Name *name = symbols_intern(text);

    host_free(text);
    return name;
}

// A function may start with code that was inlined from another file.
static Position position_at_home(Position first, Addr start)
{
    SourceLine home = symbols_home(symbols_function_at(start));

    return (Position){home.file, home.line, .address = first.address};
}

// PLACE is that of the start. NAME may be NULL.
static Code *add_code(Extent extent, Place place, const Name *name)
{
    Code *code = arena_alloc(&arena, sizeof *code);
    Function description = {
        .object = place.object->path,
        .offset = place.offset,
        .name = name ? name : name_by_place(place),
        .position = code_map_position(extent.start),
        .object_kind = place.object->kind,
    };

    if (name) {
        description.position = position_at_home(description.position, extent.start);
        description.number_in_file = namesakes_number(extent.start, place);
    }
    note_page(extent.start);
    *code = (Code){extent.start, extent.end, extent.kind,
                   .function = program_function(&program, &description)};
    return code;
}

static CodeKind kind_by_name(const char *name)
{
    if (text_after(name, "_dl_runtime_resolve") || text_after(name, "_dl_runtime_profile") ||
        is_name_of_thunk(name))
        return CODE_STUB;
    return suffix_find(name, SUFFIX_FRAGMENT) ? CODE_FRAGMENT : CODE_FUNCTION;
}

static const Code *describe_symbol(Addr start)
{
    const Name *name = symbols_function_name(start);
    Place place = objects_locate(start);
    bool is_in_plt = extents_find(&place.object->layout.stubs, place.offset) != NULL;
    CodeKind kind = is_in_plt ? CODE_STUB : kind_by_name(name->text);

    return add_code((Extent){start, symbols_function_end(start), .kind = kind}, place, name);
}

static const Code *find_by_symbol(Addr address)
{
    Addr start = symbols_function_start(address);
    const Code *code = start ? map_get(&by_symbol_start, start, 0) : NULL;

    if (start && !code) {
        code = describe_symbol(start);
        map_put(&by_symbol_start, start, 0, (void *)code);
    }
    return code;
}

static const Code *find_by_layout(Addr address)
{
    Place place = objects_locate(address);
    const Extent *linked = extents_find(&place.object->layout.stubs, place.offset);

    if (!linked)
        linked = extents_find(&place.object->layout.functions, place.offset);
    if (!linked)
        return NULL;
    uint64_t bias = address - place.offset;
    Extent extent = {linked->start + bias, linked->end + bias, .kind = linked->kind};
    Code *code = map_get(&by_layout_start, extent.start, 0);
    if (!code) {
        if (retpoline_starts_at(extent.start))
            extent.kind = CODE_STUB;
        code = add_code(extent, (Place){place.object, linked->start}, NULL);
        code->possible_owner = extent.kind == CODE_FUNCTION ? linked->possible_owner : 0;
        map_put(&by_layout_start, extent.start, 0, code);
    }
    return code;
}

const Code *code_map_find_known(Addr address)
{
    const Code *code = find_by_symbol(address);
    return code ? code : find_by_layout(address);
}

const Code *code_map_find(Addr address)
{
    const Code *code = map_get(&by_target, address, 0);

    if (code)
        return code;
    code = code_map_find_known(address);
    if (!code) {
        CodeKind kind = retpoline_starts_at(address) ? CODE_STUB : CODE_UNKNOWN;
        code =
            add_code((Extent){address, address + 1, .kind = kind}, objects_locate(address), NULL);
    }
    note_page(address);
    map_put(&by_target, address, 0, (void *)code);
    return code;
}

const Code *code_map_find_jump_target(Addr address, const Function *from)
{
    Code *code = (Code *)code_map_find(address);

    if (code->possible_owner && code->possible_owner == from->offset &&
        code->function->object == from->object)
        code->kind = CODE_FRAGMENT;
    return code;
}

const Function *code_map_coroutine_root(void)
{
    const Name *unknown = symbols_intern(PROFILE_UNKNOWN_NAME);
    Function root = {unknown, .name = symbols_intern(PROFILE_COROUTINE_ROOT),
                     .position = {.file = unknown}};

    return program_function(&program, &root);
}

static bool held_code(Addr start, SizeT length)
{
    if (length / VKI_PAGE_SIZE > pages_with_code.capacity) {
        MAP_FOR_EACH (page, pages_with_code)
            if (page->first - start < length)
                return true;
        return false;
    }
    for (SizeT offset = 0; offset < length; offset += VKI_PAGE_SIZE)
        if (map_get(&pages_with_code, start + offset, 0))
            return true;
    return false;
}

static void forget(Addr start, SizeT length)
{
    if (!held_code(start, length))
        return;
    map_remove_range(&pages_with_code, start, length);
    map_remove_range(&by_symbol_start, start, length);
    map_remove_range(&by_layout_start, start, length);
    map_remove_range(&by_target, start, length);
    on_code_gone();
}

static void forget_overwritten(Addr start, SizeT length, Bool readable UNUSED, Bool writable UNUSED,
                               Bool executable UNUSED, ULong debug_info UNUSED)
{
    forget(start, length);
}

void code_map_init(void (*after_unmapping)(void))
{
    program.event_count = settings_event_count();
    on_code_gone = after_unmapping;
    VG_(track_die_mem_munmap)(forget);
    VG_(track_new_mem_mmap)(forget_overwritten);
}
