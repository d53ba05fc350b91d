#include "callcount/objects.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/symbols.h"
#include "plugin/system.h"

static Map objects; // By path and inode.

static bool read_at(void *context, uint64_t offset, void *buffer, size_t size)
{
    int fd = *(int *)context;

    return SYSTEM_CALL(pread64, (UWord)fd, (UWord)buffer, size, offset) == (long)size;
}

static Int compare_starts(const void *first, const void *second)
{
    return compare_u64(((const Extent *)first)->start, ((const Extent *)second)->start);
}

static void sort_extents(ExtentList *extents)
{
    VG_(ssort)(extents->items, extents->count, sizeof(Extent), compare_starts);
}

// A file that has been replaced since it was mapped would give wrong answers.
static void read_layout(Object *object, uint64_t inode)
{
    int fd = system_open(object->path->text, VKI_O_RDONLY | VKI_O_NONBLOCK, 0);
    struct vg_stat status;

    if (fd < 0)
        return;
    if (VG_(fstat)(fd, &status) == 0 && VKI_S_ISREG(status.mode) && status.ino == inode)
        layout_read(&object->layout, &(ObjectFile){read_at, &fd, (uint64_t)status.size});
    VG_(close)(fd);
    sort_extents(&object->layout.stubs);
    sort_extents(&object->layout.functions);
}

static ObjectKind kind_by_name(const char *name)
{
    if (!VG_(strstr)(name, ".so"))
        return OBJECT_PROGRAM;
    return text_after(name, "ld-") ? OBJECT_LOADER : OBJECT_LIBRARY;
}

Place objects_locate(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);
    const char *path = segment && segment->kind == SkFileC ? VG_(am_get_filename)(segment) : NULL;
    const Name *name = symbols_intern(path ? path : PROFILE_UNKNOWN_NAME);
    uint64_t inode = path ? segment->ino : 0;
    Object *object = map_get(&objects, name->id, inode);

    if (!object) {
        object = host_alloc(sizeof *object);
        object->path = name;
        object->kind = kind_by_name(VG_(basename)(name->text));
        map_put(&objects, name->id, inode, object);
        if (path)
            read_layout(object, inode);
    }
    if (!path)
        return (Place){object, address};
    uint64_t file_offset = address - segment->start + (uint64_t)segment->offset;
    return (Place){object, layout_address_of(&object->layout, file_offset)};
}
