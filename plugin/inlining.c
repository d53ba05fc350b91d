#include "plugin/inlining.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/core_private.h"
#include "plugin/debug_files.h"
#include "plugin/mapped_files.h"
#include "plugin/options.h"
#include "plugin/symbols.h"

// The code of a file, as long as it stays mapped.
typedef struct {
    Addr code;
    uint64_t inode, offset; // In the file, of that address.
    uint64_t modified;      // A file may be rebuilt in place and loaded again.
    DebugFile *file;        // NULL if it has no DWARF.
} Object;

static bool is_wanted = true;
static ARRAY(Object) objects;
static InlinedCalls calls;

// Translation asks for one instruction after another.
static struct {
    UInt generation;
    Addr start, end;
    const InlinedCall *call;
} known;

void inlining_add_options(void)
{
    static const Option options[] = {
        {"--inline", "yes|no", option_flag, &is_wanted, .help = "record inlined calls [yes]"},
        {0},
    };

    options_add(options);
}

// 0 if the name no longer leads to the file, which is then as it was.
static uint64_t time_of_change(const NSegment *segment)
{
    const char *path = VG_(am_get_filename)(segment);
    struct vg_stat status;

    if (!path || sr_isError(VG_(stat)(path, &status)) || status.ino != segment->ino)
        return 0;
    return status.mtime << 32 | status.mtime_nsec;
}

static bool is_of(const Object *object, const NSegment *segment)
{
    return segment && segment->kind == SkFileC && segment->ino == object->inode &&
           mapped_file_offset(segment, object->code) == object->offset;
}

static bool is_still_loaded(const Object *object)
{
    const NSegment *segment = VG_(am_find_nsegment)(object->code);
    uint64_t modified = is_of(object, segment) ? time_of_change(segment) : UINT64_MAX;

    return !modified || modified == object->modified;
}

static void drop_unloaded_objects(void)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (object, objects) {
        if (is_still_loaded(object))
            objects.items[kept++] = *object;
        else
            debug_file_close(object->file);
    }
    objects.count = kept;
}

static DebugFile *debug_file_at(Addr address, const NSegment *segment)
{
    ARRAY_FOR_EACH (object, objects)
        if (is_of(object, segment))
            return object->file;
    Object object = {address, segment->ino, mapped_file_offset(segment, address),
                     .modified = time_of_change(segment)};

    object.file = debug_file_open(address);
    ARRAY_PUSH(objects, object);
    return object.file;
}

static const Name *name_of_file(const SourceFile *file)
{
    return file ? symbols_source_file(file->folder, file->name) : NULL;
}

static const Name *name_of_function(const InliningFacts *facts)
{
    const HChar *name = *facts->name ? facts->name : PROFILE_UNKNOWN_NAME;

    if (*facts->linkage_name)
        VG_(demangle)(True, False, facts->linkage_name, &name);
    return symbols_intern(name);
}

// Its outer one has its note.
static void note_call(Inlining *inlining)
{
    InliningFacts facts = inlining_facts(inlining);
    InlinedFunction function = {name_of_function(&facts), name_of_file(facts.declaration.file),
                                facts.declaration.line};

    inlining->note =
        inlined_call(&calls, (InlinedCall){inlining->outer ? inlining->outer->note : NULL,
                                           inlined_function(&calls, function),
                                           name_of_file(facts.call.file), .line = facts.call.line});
}

static const InlinedCall *call_of(Inlining *innermost)
{
    while (innermost && !innermost->note) {
        Inlining *first_unnoted = innermost;
        while (first_unnoted->outer && !first_unnoted->outer->note)
            first_unnoted = first_unnoted->outer;
        note_call(first_unnoted);
    }
    return innermost ? innermost->note : NULL;
}

// Narrows what is known to the range of MAP at ADDRESS, and returns its value.
static void *narrow(const AddressMap *map, Addr address, Addr bias)
{
    MappedRange range = address_map_find(map, address - bias);

    known.start = address - min_u64(address - known.start, address - bias - range.start);
    known.end = address + min_u64(known.end - address, range.end - (address - bias));
    return range.value;
}

static void look_up(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);

    known.start = segment ? segment->start : address;
    known.end = (segment ? segment->end : address) + 1;
    DebugFile *file = segment && segment->kind == SkFileC ? debug_file_at(address, segment) : NULL;
    Addr bias = file ? debug_file_bias(file) : 0;
    Unit *unit =
        file ? narrow(dwarf_units_by_address(debug_file_dwarf(file)), address, bias) : NULL;

    known.call = unit ? call_of(narrow(unit_inlinings(unit), address, bias)) : NULL;
}

const InlinedCall *inlining_at(Addr address)
{
    if (!is_wanted)
        return NULL;
    if (known.generation != VG_(debuginfo_generation)()) {
        known.generation = VG_(debuginfo_generation)();
        known.end = 0;
        drop_unloaded_objects();
    }
    if (address < known.start || address >= known.end)
        look_up(address);
    return known.call;
}
