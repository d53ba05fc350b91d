// The core reads these tables with the symbols, so the object's debugging section is hidden at that
// time. Later it reads the object again into a copy of the blank record, and what that changes is
// copied back. This needs the record's size, but nothing of its layout.
#include "memcheck-lite/hooks/lazy_lines.h"

#include "base/host.h"
#include "base/map.h"
#include "base/source_kinds.h"
#include "base/text.h"
#include "memcheck-lite/state/objects.h"
#include "plugin/compat.h"
#include "plugin/hooks/hook.h"

extern Bool VG_(clo_read_var_info);
void vgModuleLocal_canonicaliseTables(DebugInfo *object);

enum {
    // A program that forks often would have each child read the tables.
    MOST_LAZY_FORKS = 2,
};

typedef struct {
    size_t size;
    uint8_t *blank, *before; // The record before all reading, and before the latest step of it.
    bool *is_changed;        // By the first reading, for each byte.
    bool is_program, lacks_tables;
} Postponed;

static Map postponed; // By record.
static bool is_eager, hides_tables, has_met_tables;
static const char *program_being_read;

// Of the tool itself, the symbols and the rules for unwinding wait too, where the core reads in one
// step. They matter only if it crashes, or if the program is stopped in one of the core's stand-ins
// for a routine.
static const DebugInfo *postponed_tool;
static bool hides_everything;

static bool is_the_program(const char *path)
{
    struct vg_stat file, program;

    return !sr_isError(VG_(stat)(path, &file)) && VG_(fstat)(VG_(cl_exec_fd), &program) == 0 &&
           file.dev == program.dev && file.ino == program.ino;
}

static bool is_the_tool(const char *path)
{
    const NSegment *code = VG_(am_find_nsegment)((Addr)is_the_tool);
    const char *own_path = VG_(am_get_filename)(code);

    return own_path && text_equals(path, own_path);
}

// Other files may be rebuilt or deleted while the program runs. Its own is held open.
static bool is_lasting(const char *path)
{
    return object_is_system_library(path) || is_the_tool(path);
}

static uint8_t *copy_of(const void *record, size_t size)
{
    return VG_(memcpy)(host_alloc(size), record, size);
}

static void release(Postponed *object)
{
    if (object) {
        host_free(object->blank);
        host_free(object->before);
        host_free(object->is_changed);
        host_free(object);
    }
}

// Call with a blank RECORD.
static void consider_postponing(DebugInfo *record)
{
    const char *path = VG_(DebugInfo_get_filename)(record);
    bool is_program = is_the_program(path);
    bool needs_tables_now = is_eager || VG_(clo_verbosity) > 1 || VG_(clo_read_var_info);

    release(map_remove(&postponed, (uintptr_t)record, 0));
    if (needs_tables_now || !(is_program || is_lasting(path)))
        return;
    size_t size = VG_(arena_malloc_usable_size)(DEBUG_INFO_ARENA, record);
    Postponed *object = host_alloc(sizeof *object);
    *object = (Postponed){size, copy_of(record, size), copy_of(record, size), host_alloc(size),
                          .is_program = is_program};
    map_put(&postponed, (uintptr_t)record, 0, object);
}

// The end of each step of reading an object.
HOOK(void, vgModuleLocal_finish_CFSI_arrays, DebugInfo *record)
{
    Postponed *object = map_get(&postponed, (uintptr_t)record, 0);

    __real_vgModuleLocal_finish_CFSI_arrays(record);
    for (size_t i = 0; object && i < object->size; i++)
        object->is_changed[i] |= ((const uint8_t *)record)[i] != object->before[i];
}

static Bool read_without_tables(DebugInfo *record, Bool (*read)(DebugInfo *))
{
    Postponed *object = map_get(&postponed, (uintptr_t)record, 0);

    if (!object)
        return read(record);
    VG_(memcpy)(object->before, record, object->size);
    hides_tables = true;
    has_met_tables = false;
    Bool is_read = read(record);
    hides_tables = false;
    object->lacks_tables = is_read && has_met_tables;
    if (!object->lacks_tables)
        release(map_remove(&postponed, (uintptr_t)record, 0));
    return is_read;
}

#if VALGRIND_AT_LEAST(22)
// The second step waits, but only until a symbol is looked up or a frame unwound.
HOOK(Bool, vgModuleLocal_read_elf_object, DebugInfo *record)
{
    consider_postponing(record);
    return __real_vgModuleLocal_read_elf_object(record);
}

HOOK(Bool, vgModuleLocal_read_elf_debug, DebugInfo *record)
{
    return read_without_tables(record, __real_vgModuleLocal_read_elf_debug);
}

static bool read_whole(DebugInfo *record)
{
    return __real_vgModuleLocal_read_elf_object(record) &&
           __real_vgModuleLocal_read_elf_debug(record);
}
#else
HOOK(Bool, vgModuleLocal_read_elf_debug_info, DebugInfo *record)
{
    consider_postponing(record);
    hides_everything = map_get(&postponed, (uintptr_t)record, 0) &&
                       is_the_tool(VG_(DebugInfo_get_filename)(record));
    if (hides_everything)
        postponed_tool = record;
    Bool is_read = read_without_tables(record, __real_vgModuleLocal_read_elf_debug_info);
    hides_everything = false;
    return is_read;
}

HOOK(void, vgModuleLocal_read_callframe_info_dwarf3, DebugInfo *record, CoreSection section,
     Addr address, Bool is_loaded)
{
    has_met_tables |= hides_everything;
    if (!hides_everything)
        __real_vgModuleLocal_read_callframe_info_dwarf3(record, section, address, is_loaded);
}

static bool read_whole(DebugInfo *record)
{
    return __real_vgModuleLocal_read_elf_debug_info(record);
}
#endif

HOOK(Int, vgModuleLocal_img_strcmp_c, void *image, ULong offset, const HChar *name)
{
    Int order = __real_vgModuleLocal_img_strcmp_c(image, offset, name);
    bool is_postponed =
        !order && (text_equals(name, ".debug_info") || text_equals(name, ".zdebug_info") ||
                   (hides_everything && text_equals(name, ".symtab")));

    has_met_tables |= is_postponed;
    return is_postponed && hides_tables ? 1 : order;
}

HOOK(void *, vgModuleLocal_img_from_local_file, const HChar *path)
{
    char held[32];

    if (!program_being_read || !text_equals(path, program_being_read) || is_the_program(path))
        return __real_vgModuleLocal_img_from_local_file(path);
    VG_(sprintf)(held, "/proc/self/fd/%d", VG_(cl_exec_fd));
    return __real_vgModuleLocal_img_from_local_file(held);
}

// The first tables are never freed: the core's caches still point into them.
static void read_again(const DebugInfo *record, const Postponed *object)
{
    uint8_t *bytes = copy_of(object->blank, object->size);
    DebugInfo *whole = (DebugInfo *)bytes;

    program_being_read = object->is_program ? VG_(DebugInfo_get_filename)(record) : NULL;
    has_met_tables = false;
    if (read_whole(whole)) {
        vgModuleLocal_canonicaliseTables(whole);
        __real_vgModuleLocal_finish_CFSI_arrays(whole);
        // A file of debug symbols may have gone meanwhile. The count alone will not do: sorting
        // the symbols after each step can add one.
        bool is_whole = has_met_tables ||
                        VG_(DebugInfo_syms_howmany)(whole) >= VG_(DebugInfo_syms_howmany)(record);
        for (size_t i = 0; is_whole && i < object->size; i++)
            if (bytes[i] != object->blank[i] || object->is_changed[i])
                ((uint8_t *)record)[i] = bytes[i];
    }
    program_being_read = NULL;
    host_free(bytes);
}

static void complete(const DebugInfo *record)
{
    Postponed *object = map_remove(&postponed, (uintptr_t)record, 0);

    if (object && object->lacks_tables)
        read_again(record, object);
    release(object);
}

static void complete_at(DiEpoch epoch, Addr address)
{
    const DebugInfo *record = postponed.count ? VG_(find_DebugInfo)(epoch, address) : NULL;
    const Postponed *object = record ? map_get(&postponed, (uintptr_t)record, 0) : NULL;

    if (object && (object->is_program || !objects_spare_system_lines))
        complete(record);
}

static void complete_all(void)
{
    is_eager = true;
    for (const DebugInfo *record = NULL; (record = VG_(next_DebugInfo)(record));)
        complete(record);
}

static void before_fork(ThreadId thread UNUSED)
{
    static unsigned forks;

    if (forks++ == MOST_LAZY_FORKS)
        complete_all();
}

void lazy_lines_init(void)
{
    VG_(atfork)(before_fork, NULL, NULL);
}

void lazy_lines_before_syscall(UInt number)
{
    bool loses_access = number == __NR_chroot || number == __NR_pivot_root ||
                        number == __NR_setns || number == __NR_unshare || number == __NR_setuid ||
                        number == __NR_setreuid || number == __NR_setresuid;

    if (loses_access)
        complete_all();
}

void lazy_lines_before_unwinding(Addr ip)
{
    const DebugInfo *tool = postponed_tool;

    if (tool && ip - VG_(DebugInfo_get_text_avma)(tool) < VG_(DebugInfo_get_text_size)(tool)) {
        postponed_tool = NULL;
        complete(tool);
    }
}

HOOK(const HChar *, vgPlain_describe_IP, DiEpoch epoch, Addr address, const InlIPCursor *inlined)
{
    complete_at(epoch, address);
    return __real_vgPlain_describe_IP(epoch, address, inlined);
}

HOOK(InlIPCursor *, vgPlain_new_IIPC, DiEpoch epoch, Addr address)
{
    complete_at(epoch, address);
    return __real_vgPlain_new_IIPC(epoch, address);
}

HOOK(Bool, vgPlain_get_filename_linenum, DiEpoch epoch, Addr address, const HChar **file,
     const HChar **folder, UInt *line)
{
    complete_at(epoch, address);
    return __real_vgPlain_get_filename_linenum(epoch, address, file, folder, line);
}

HOOK(Bool, vgPlain_get_filename, DiEpoch epoch, Addr address, const HChar **file)
{
    complete_at(epoch, address);
    return __real_vgPlain_get_filename(epoch, address, file);
}

HOOK(Bool, vgPlain_get_linenum, DiEpoch epoch, Addr address, UInt *line)
{
    complete_at(epoch, address);
    return __real_vgPlain_get_linenum(epoch, address, line);
}
