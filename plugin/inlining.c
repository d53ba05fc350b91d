#include "plugin/inlining.h"

#include "base/profile_syntax.h"
#include "base/text.h"
#include "plugin/builds.h"
#include "plugin/core_private.h"
#include "plugin/mapped_files.h"
#include "plugin/options.h"
#include "plugin/symbols.h"

// The code of a file, as long as it stays mapped.
typedef struct {
    Addr code;
    uint64_t inode, offset; // In the file, of that address.
    uint64_t modified;      // A file may be rebuilt in place and loaded again.
    DebugFile *file;        // NULL if it has no DWARF, or a digest.
    AddressMap digest;      // To the InlinedCall of each address, as it is mapped.
} Object;

static bool is_wanted;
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

    is_wanted = true;
    options_add(options);
}

bool inlining_is_recorded(void)
{
    return is_wanted;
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

static void notice_changes(void)
{
    size_t kept = 0;

    if (known.generation == VG_(debuginfo_generation)())
        return;
    known.generation = VG_(debuginfo_generation)();
    known.end = 0;
    ARRAY_FOR_EACH (object, objects) {
        if (is_still_loaded(object)) {
            objects.items[kept++] = *object;
        } else {
            debug_file_close(object->file);
            ARRAY_FREE(object->digest);
        }
    }
    objects.count = kept;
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

static void add_to_digest(void *context, uint64_t start, uint64_t end, const Inlining *inlining)
{
    Object *object = context;
    Addr bias = debug_file_bias(object->file);
    Unit *owner =
        address_map_find(dwarf_units_by_address(debug_file_dwarf(object->file)), start).value;

    if (owner == inlining->unit)
        ARRAY_PUSH(object->digest,
                   (MappedRange){start + bias, end + bias, (void *)call_of((Inlining *)inlining)});
}

// The C library's sections would add a third to a small run's memory, and its inlined calls are
// few. A large file would take too long to read whole.
static bool is_worth_a_digest(const DebugFile *file)
{
    enum { LARGEST = 12 << 20 };
    size_t size = debug_file_decompressed_size(file);

    return size && size <= LARGEST;
}

static void digest(Object *object)
{
    const Dwarf *dwarf = debug_file_dwarf(object->file);

    for (size_t i = 0; i < dwarf_unit_count(dwarf); i++)
        unit_visit_inlinings(dwarf_unit(dwarf, i), add_to_digest, object);
    address_map_seal(&object->digest);
    debug_file_close(object->file);
    object->file = NULL;
}

bool inlining_wants(Addr address, const DebugFile *file)
{
    return is_wanted && VG_(am_find_nsegment)(address)->kind == SkFileC && is_worth_a_digest(file);
}

void inlining_adopt(Addr address, DebugFile *file)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);
    Object object = {address, segment->ino, mapped_file_offset(segment, address),
                     time_of_change(segment), .file = file};

    notice_changes();
    if (file && is_wanted)
        builds_note(address);
    if (file && is_worth_a_digest(file) && !dwarf_has_skeletons(debug_file_dwarf(file)))
        digest(&object);
    ARRAY_PUSH(objects, object);
}

static const Object *object_at(Addr address, const NSegment *segment)
{
    ARRAY_FOR_EACH (object, objects)
        if (is_of(object, segment))
            return object;
    inlining_adopt(address, debug_file_open(address));
    return &objects.items[objects.count - 1];
}

// Narrows what is known to the range of MAP at ADDRESS, and returns its value.
static void *narrow(const AddressMap *map, Addr address, Addr bias)
{
    MappedRange range = address_map_find(map, address - bias);

    known.start = address - min_u64(address - known.start, address - bias - range.start);
    known.end = address + min_u64(known.end - address, range.end - (address - bias));
    return range.value;
}

static const InlinedCall *look_up(Addr address)
{
    const NSegment *segment = VG_(am_find_nsegment)(address);

    known.start = segment ? segment->start : address;
    known.end = (segment ? segment->end : address) + 1;
    if (!segment || segment->kind != SkFileC)
        return NULL;
    const Object *object = object_at(address, segment);
    if (!object->file)
        return narrow(&object->digest, address, 0);

    Addr bias = debug_file_bias(object->file);
    Unit *unit = narrow(dwarf_units_by_address(debug_file_dwarf(object->file)), address, bias);
    if (!unit)
        return NULL;
    return call_of(
        narrow(unit_inlinings(debug_file_whole_unit(object->file, unit)), address, bias));
}

const InlinedCall *inlining_find(Addr address)
{
    notice_changes();
    if (address < known.start || address >= known.end)
        known.call = look_up(address);
    return known.call;
}

const InlinedCall *inlining_at(Addr address)
{
    return is_wanted ? inlining_find(address) : NULL;
}
