#include "callcount/objects.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "callcount/settings.h"
#include "dwarf/elf.h"
#include "plugin/builds.h"
#include "plugin/mapped_files.h"
#include "plugin/symbols.h"

static Map objects; // By path and inode.

static Int compare_starts(const void *first, const void *second)
{
    return compare_u64(((const Extent *)first)->start, ((const Extent *)second)->start);
}

static void read_layout(Object *object, const NSegment *segment)
{
    Bytes file = mapped_file_of(segment);

    layout_read(&object->layout, file);
    mapped_file_release(file);
    ARRAY_SORT(object->layout.stubs, compare_starts);
    ARRAY_SORT(object->layout.functions, compare_starts);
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
    uint64_t inode = path ? segment->ino : 0,
             file_offset = path ? mapped_file_offset(segment, address) : 0;
    Object *object = map_get(&objects, name->id, inode);

    if (!object) {
        object = host_alloc(sizeof *object);
        object->path = name;
        object->kind = kind_by_name(VG_(basename)(name->text));
        map_put(&objects, name->id, inode, object);
        if (path)
            read_layout(object, segment);
        if (path && settings.spelling.has_addresses)
            builds_note(address);
    }
    return (Place){object, path ? elf_address_of(&object->layout.segments, file_offset) : address};
}
