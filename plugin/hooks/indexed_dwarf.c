// Valgrind 3.19 misreads strings and addresses that DWARF gives by index, as Clang's DWARF 5 and
// split DWARF do, and then ends the run. So it gets such an object's lines and inlined calls from
// our reader. It gets the lines of an object that a profiler decompresses anyway from there too.
#include "base/map.h"
#include "plugin/hooks/core_tables.h"
#include "plugin/inlining.h"

const HChar *vgModuleLocal_addStr(DebugInfo *object, const HChar *text, Int length);
void vgModuleLocal_addLineInfo(DebugInfo *object, UInt file, Addr start, Addr end, Int line,
                               Int serial);
void vgModuleLocal_addInlInfo(DebugInfo *object, Addr start, Addr end, const HChar *function,
                              UInt file, Int line, UShort depth);

typedef struct {
    DebugInfo *object;
    Addr bias;
    Map file_numbers, names; // The core's, by the address of ours.
} Transfer;

static UInt number_of(Transfer *transfer, const SourceFile *file)
{
    uintptr_t number = (uintptr_t)map_get(&transfer->file_numbers, (uintptr_t)file, 0);

    if (file && !number) {
        number = core_file_number(transfer->object, file);
        map_put(&transfer->file_numbers, (uintptr_t)file, 0, (void *)number);
    }
    return (UInt)number;
}

static void add_line(void *context, uint64_t start, uint64_t end, SourcePlace place)
{
    enum { LONGEST_RANGE = 4095 }; // The core would keep one byte of a longer one.
    Transfer *transfer = context;

    for (; place.file && start < end; start += LONGEST_RANGE)
        vgModuleLocal_addLineInfo(
            transfer->object, number_of(transfer, place.file), start + transfer->bias,
            min_u64(end, start + LONGEST_RANGE) + transfer->bias, (Int)place.line, 0);
}

static void add_lines(Transfer *transfer, Unit *unit)
{
    unit_visit_lines(unit, add_line, transfer);
}

// The plain name, which is what the core takes from other objects.
static const char *name_of(Transfer *transfer, const InliningFacts *facts)
{
    const char *text = *facts->name ? facts->name : facts->linkage_name;
    const char *name = map_get(&transfer->names, (uintptr_t)text, 0);

    if (!name) {
        name = vgModuleLocal_addStr(transfer->object, text, -1);
        map_put(&transfer->names, (uintptr_t)text, 0, (void *)name);
    }
    return name;
}

static void add_inlining(void *context, uint64_t start, uint64_t end, const Inlining *inlining)
{
    Transfer *transfer = context;
    InliningFacts facts = inlining_facts(inlining);
    UShort depth = 0;

    for (const Inlining *next = inlining; next; next = next->outer)
        depth++;
    vgModuleLocal_addInlInfo(transfer->object, start + transfer->bias, end + transfer->bias,
                             name_of(transfer, &facts), number_of(transfer, facts.call.file),
                             (Int)facts.call.line, depth);
}

static void add_inlinings(Transfer *transfer, Unit *unit)
{
    unit_visit_inlinings(unit, add_inlining, transfer);
}

// Returns false, having added nothing, if the core is to read OBJECT itself.
static bool add_for_core(DebugInfo *object, void (*add)(Transfer *, Unit *))
{
    Addr code = VG_(DebugInfo_get_text_avma)(object);
    DebugFile *file = debug_file_open(code);
    bool is_shared = file && add == add_lines && inlining_wants(code, file);
    bool is_ours = is_shared || (file && (debug_file_has_section(file, ".debug_str_offsets") ||
                                          debug_file_has_section(file, ".debug_addr")));

    if (is_ours) {
        Transfer transfer = {object, .bias = debug_file_bias(file)};
        const Dwarf *dwarf = debug_file_dwarf(file);
        for (size_t i = 0; i < dwarf_unit_count(dwarf); i++)
            add(&transfer, dwarf_unit(dwarf, i));
        map_free(&transfer.file_numbers);
        map_free(&transfer.names);
    }
    if (is_shared)
        inlining_adopt(code, file);
    else
        debug_file_close(file);
    return is_ours;
}

// Both readers take sections of the core's, which are only passed on.
#define SEVEN_SECTIONS(prefix) \
    prefix##1, prefix##2, prefix##3, prefix##4, prefix##5, prefix##6, prefix##7

HOOK(void, vgModuleLocal_read_debuginfo_dwarf3, DebugInfo *object, SEVEN_SECTIONS(CoreSection a))
{
    if (!add_for_core(object, add_lines))
        __real_vgModuleLocal_read_debuginfo_dwarf3(object, SEVEN_SECTIONS(a));
}

HOOK(void, vgModuleLocal_new_dwarf3_reader, DebugInfo *object, SEVEN_SECTIONS(CoreSection a),
     SEVEN_SECTIONS(CoreSection b))
{
    if (!add_for_core(object, add_inlinings))
        __real_vgModuleLocal_new_dwarf3_reader(object, SEVEN_SECTIONS(a), SEVEN_SECTIONS(b));
}
