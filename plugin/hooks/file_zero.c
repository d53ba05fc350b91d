// In DWARF 5, a unit's own source is file 0, and Clang names it so. The core takes that for no
// file, and would give the caller of an inlined function as "???:5".
#include "plugin/debug_files.h"
#include "plugin/hooks/core_tables.h"

// The core reads one object at a time.
static DebugFile *debug_file_of(const DebugInfo *object, Addr code)
{
    static struct {
        const DebugInfo *object;
        UInt generation;
        DebugFile *file;
    } last;

    if (object != last.object || last.generation != VG_(debuginfo_generation)()) {
        debug_file_close(last.file);
        last.object = object;
        last.generation = VG_(debuginfo_generation)();
        last.file = debug_file_open(code);
    }
    return last.file;
}

static UInt number_of_file_zero(DebugInfo *object, Addr address)
{
    DebugFile *file = debug_file_of(object, VG_(DebugInfo_get_text_avma)(object));

    if (!file)
        return 0;
    const AddressMap *units = dwarf_units_by_address(debug_file_dwarf(file));
    Unit *unit = address_map_find(units, address - debug_file_bias(file)).value;
    const SourceFile *source = unit ? unit_file(unit, 0) : NULL;

    return source ? core_file_number(object, source) : 0;
}

// FUNCTION is a name or a number, by the core's version.
HOOK(void, vgModuleLocal_addInlInfo, DebugInfo *object, Addr start, Addr end, UWord function,
     UInt file, Int line, UShort depth)
{
    if (!file && line)
        file = number_of_file_zero(object, start);
    __real_vgModuleLocal_addInlInfo(object, start, end, function, file, line, depth);
}
