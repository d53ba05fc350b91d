// The core keeps one record for each file name, and so knows nothing of a library that the loader
// maps a second time, for dlmopen or LD_AUDIT. The earlier records are renamed while it looks.
#include "base/array.h"
#include "base/text.h"
#include "plugin/hooks/hook.h"

#include <pub_tool_redir.h>

// Of an ELF file.
typedef struct {
    char magic[32];
    uint64_t segments_offset, sections_offset;
    uint32_t flags;
    uint16_t size, segment_size, segment_count;
} FileHeader;

typedef struct {
    uint32_t type, flags;
    uint64_t offset, address, physical_address, size_in_file, size, alignment;
} SegmentHeader;

// Others map a library only to read it, and the core would never complete or drop that record.
static bool is_loader_running(void)
{
    ThreadId thread = VG_(get_running_tid)();
    const DebugInfo *caller =
        thread == VG_INVALID_THREADID
            ? NULL
            : VG_(find_DebugInfo)(VG_(current_DiEpoch)(), VG_(get_IP)(thread));

    return caller && VG_(is_soname_ld_so)(VG_(DebugInfo_get_soname)(caller));
}

static bool is_readable(const void *start, size_t size)
{
    return VG_(am_is_valid_for_client)((Addr)start, size, VKI_PROT_READ);
}

// The core may have read OBJECT before the last of its segments is mapped.
static bool lies_outside(const DebugInfo *object, Addr address)
{
    Addr base = (Addr)VG_(DebugInfo_get_text_bias)(object);
    const FileHeader *file = (const FileHeader *)base;
    uint64_t size = 0;

    if (!is_readable(file, sizeof *file) || !text_after(file->magic, "\177ELF"))
        return false;
    const SegmentHeader *segments = (const SegmentHeader *)(base + file->segments_offset);
    if (!is_readable(segments, file->segment_count * sizeof *segments))
        return false;
    for (size_t i = 0; i < file->segment_count; i++)
        size = max_u64(size, segments[i].address + segments[i].size);
    return address - base >= size;
}

HOOK(ULong, vgPlain_di_notify_mmap, Addr start, Bool allows_tool, Int fd)
{
    const char *path = VG_(am_get_filename)(VG_(am_find_nsegment)(start));
    ARRAY(char *) renamed = {0};

    for (const DebugInfo *object = NULL; path && (object = VG_(next_DebugInfo)(object));) {
        const char *name = VG_(DebugInfo_get_filename)(object);
        if (VG_(DebugInfo_get_text_size)(object) && text_equals(name, path) &&
            lies_outside(object, start))
            ARRAY_PUSH(renamed, (char *)name);
    }
    if (renamed.count && !is_loader_running())
        renamed.count = 0;
    ARRAY_FOR_EACH (name, renamed)
        **name = '?';
    ULong handle = __real_vgPlain_di_notify_mmap(start, allows_tool, fd);
    ARRAY_FOR_EACH (name, renamed)
        **name = *path;
    ARRAY_FREE(renamed);
    return handle;
}
