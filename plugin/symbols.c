#include "plugin/symbols.h"

#include "base/host.h"
#include "base/profile_syntax.h"
#include "base/source_kinds.h"
#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/instruction.h"

static NameTable names;

// Demangling and joining paths for each instruction would dominate translation.
static struct {
    UInt generation;
    Map functions; // By start address.
    Map files;     // By the addresses of the core's two strings.
} cache;

const Name *symbols_intern(const char *text)
{
    return names_intern(&names, text);
}

static const Name *unknown_name(void)
{
    static const Name *name;

    if (!name)
        name = symbols_intern(PROFILE_UNKNOWN_NAME);
    return name;
}

static void *cached(Map *map, uint64_t first, uint64_t second)
{
    if (cache.generation != VG_(debuginfo_generation)()) {
        cache.generation = VG_(debuginfo_generation)();
        map_free(&cache.functions);
        map_free(&cache.files);
    }
    return map_get(map, first, second);
}

const Name *symbols_source_file(const char *folder, const char *file)
{
    char *path =
        *folder && *file != '/' ? text_join(folder, "/", file, NULL) : text_join(file, NULL);
    const Name *name = symbols_intern(path);

    host_free(path);
    return name;
}

SourceLine symbols_source_line(Addr address)
{
    const HChar *file, *folder;
    UInt line;

    if (!VG_(get_filename_linenum)(VG_(current_DiEpoch)(), address, &file, &folder, &line))
        return (SourceLine){unknown_name(), 0};
    const Name *name = cached(&cache.files, (uintptr_t)file, (uintptr_t)folder);
    if (!name) {
        name = symbols_source_file(folder, file);
        map_put(&cache.files, (uintptr_t)file, (uintptr_t)folder, (void *)name);
    }
    return (SourceLine){name, line};
}

static Addr look_up_start(Addr address)
{
    PtrdiffT offset;

    if (!VG_(get_inst_offset_in_function)(VG_(current_DiEpoch)(), address, &offset))
        return 0;
    return address - (Addr)offset;
}

// The next place after ADDRESS at which a symbol may start or end. The core keeps an object's
// symbols sorted and apart.
static Addr next_boundary(Addr address)
{
    const DebugInfo *object = VG_(find_DebugInfo)(VG_(current_DiEpoch)(), address);

    if (!object)
        return address + 1;
    Addr boundary = VG_(DebugInfo_get_text_avma)(object) + VG_(DebugInfo_get_text_size)(object);
    for (Int low = 0, high = VG_(DebugInfo_syms_howmany)(object); low < high;) {
        Int middle = low + (high - low) / 2;
        Addr start;
        UInt size;
        VG_(DebugInfo_syms_getidx)(object, middle, &start, &size, NULL, NULL, NULL, NULL, NULL);
        if (start + size <= address) {
            low = middle + 1;
        } else {
            high = middle;
            boundary = min_u64(boundary, start > address ? start : start + size);
        }
    }
    return boundary;
}

// Translation asks for one instruction after another, and the core's search is slow.
Addr symbols_function_start(Addr address)
{
    static struct {
        UInt generation;
        Addr low, high, start;
    } known;

    if (known.generation != VG_(debuginfo_generation)() || address < known.low ||
        address >= known.high) {
        known.generation = VG_(debuginfo_generation)();
        known.start = look_up_start(address);
        known.low = known.start ? known.start : address;
        known.high = next_boundary(address);
    }
    return known.start;
}

// The core tells only where a symbol starts.
Addr symbols_function_end(Addr start)
{
    Addr inside = start, outside = start + 64;

    for (; look_up_start(outside) == start; outside += outside - start)
        inside = outside;
    while (outside - inside > 1) {
        Addr middle = inside + (outside - inside) / 2;
        if (look_up_start(middle) == start)
            inside = middle;
        else
            outside = middle;
    }
    return outside;
}

FunctionSymbol *symbols_function_at(Addr address)
{
    static Arena arena;
    Addr start = symbols_function_start(address);
    FunctionSymbol *function = cached(&cache.functions, start, 0);
    const HChar *text;

    if (!function) {
        bool found = start && VG_(get_fnname)(VG_(current_DiEpoch)(), address, &text);
        function = arena_alloc(&arena, sizeof *function);
        *function = (FunctionSymbol){found ? symbols_intern(text) : unknown_name(), .start = start};
        map_put(&cache.functions, start, 0, function);
    }
    return function;
}

const Name *symbols_function_name(Addr address)
{
    return symbols_function_at(address)->name;
}

const char *symbols_mangled_name(Addr start)
{
    const HChar *text;
    bool found = VG_(get_fnname_raw)(VG_(current_DiEpoch)(), start, &text);

    return found ? symbols_intern(text)->text : PROFILE_UNKNOWN_NAME;
}

// A template may have its caller's code inlined into it, such as a comparison.
static bool is_generic(const char *name)
{
    return *text_find(name, "<(") == '<' || text_after(name, "std::") ||
           text_after(name, "core::") || text_after(name, "alloc::");
}

// HOME, unless the code from START to END has a line in a likelier kind of file.
static SourceLine likeliest_line(SourceLine home, Addr start, Addr end)
{
    enum { MOST_PROBES = 128 };
    SourceKind kind = source_kind(home.file->text);
    const Name *previous = home.file;
    Addr step = (end - start) / MOST_PROBES + 1;

    for (Addr address = start; address < end && kind != SOURCE_UNIT; address += step) {
        SourceLine other = symbols_source_line(address);
        if (other.file != previous && source_kind(other.file->text) > kind) {
            home = other;
            kind = source_kind(other.file->text);
        }
        previous = other.file;
    }
    return home;
}

// The first instruction has the function's own line, unless optimised code starts with an inlined
// call. Reading the records of inlining would slow every start down. But a return is never inlined,
// and failing that, the kinds of the function's files tell.
static SourceLine find_home(const FunctionSymbol *function)
{
    SourceLine first = symbols_source_line(function->start);
    SourceKind kind = source_kind(first.file->text);

    if (kind == SOURCE_UNIT)
        return first;

    Addr end = symbols_function_end(function->start);
    SourceLine last = symbols_source_line(end - 1);
    if (last.file != first.file && source_kind(last.file->text) >= kind &&
        instruction_return_ends_at(end))
        return last;
    if (is_generic(function->name->text) || (kind == SOURCE_UNKNOWN && last.file == first.file))
        return first;
    return likeliest_line(first, function->start, end);
}

SourceLine symbols_home(FunctionSymbol *function)
{
    if (!function->home.file)
        function->home = function->start ? find_home(function) : (SourceLine){unknown_name(), 0};
    return function->home;
}

const char *symbols_object_path(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);
    const char *path = segment && segment->kind == SkFileC ? VG_(am_get_filename)(segment) : NULL;

    return path ? path : PROFILE_UNKNOWN_NAME;
}
