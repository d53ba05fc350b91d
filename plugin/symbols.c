#include "plugin/symbols.h"

#include "base/host.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/core_private.h"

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

static const Name *cached(Map *map, uint64_t first, uint64_t second)
{
    if (cache.generation != VG_(debuginfo_generation)()) {
        cache.generation = VG_(debuginfo_generation)();
        map_free(&cache.functions);
        map_free(&cache.files);
    }
    return map_get(map, first, second);
}

SourceLine symbols_source_line(Addr address)
{
    const HChar *file, *folder;
    UInt line;

    if (!VG_(get_filename_linenum)(VG_(current_DiEpoch)(), address, &file, &folder, &line))
        return (SourceLine){unknown_name(), 0};
    const Name *name = cached(&cache.files, (uintptr_t)file, (uintptr_t)folder);
    if (!name) {
        char *path =
            *folder && *file != '/' ? text_join(folder, "/", file, NULL) : text_join(file, NULL);
        name = symbols_intern(path);
        map_put(&cache.files, (uintptr_t)file, (uintptr_t)folder, (void *)name);
        host_free(path);
    }
    return (SourceLine){name, line};
}

Addr symbols_function_start(Addr address)
{
    PtrdiffT offset;

    if (!VG_(get_inst_offset_in_function)(VG_(current_DiEpoch)(), address, &offset))
        return 0;
    return address - (Addr)offset;
}

const Name *symbols_function_name(Addr address)
{
    Addr start = symbols_function_start(address);
    const HChar *text;

    if (!start)
        return unknown_name();
    const Name *name = cached(&cache.functions, start, 0);
    if (!name) {
        bool found = VG_(get_fnname)(VG_(current_DiEpoch)(), address, &text);
        name = found ? symbols_intern(text) : unknown_name();
        map_put(&cache.functions, start, 0, (void *)name);
    }
    return name;
}
