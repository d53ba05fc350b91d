#include "memcheck-lite/result/frames.h"

#include "base/array.h"
#include "base/map.h"
#include "base/profile_syntax.h"
#include "base/source_kinds.h"
#include "base/text.h"
#include "memcheck-lite/state/settings.h"
#include "plugin/core_private.h"
#include "plugin/inlining.h"
#include "plugin/symbols.h"

typedef struct {
    const char *function, *file; // Either may be NULL.
    uint64_t line;
    const char *qualified_name; // Of an inlined function, if it differs.
} SourceFrame;

typedef struct {
    SourceFrame source;
    ARRAY(SourceFrame) inline_frames;
    const char *object;
    uint64_t offset;
    size_t position; // In the table, if it is there.
} Description;

static Map descriptions; // By address, and by epoch and form.
static ARRAY(const Description *) table;
static bool is_compact_result;

// A name may hold " (" too, but not before a slash.
static char *start_of_place(char *text)
{
    char *last = NULL;

    for (char *next = text; (next = VG_(strstr)(next, " (")); next++) {
        last = next;
        if (next[2] == '/')
            break;
    }
    return last;
}

// The core tells of inlined calls only as "0x4001BF05: FUNCTION (FILE:LINE)".
static SourceFrame parse_description(const char *description)
{
    char *text = text_join(VG_(strchr)(description, ' ') + 1, NULL);
    char *place = start_of_place(text);
    char *colon = place ? VG_(strrchr)(place, ':') : NULL;
    const char *digits = colon ? colon + 1 : "";
    SourceFrame frame = {0};

    if (colon && text_read_number(&digits, &frame.line)) {
        *colon = '\0';
        frame.file = symbols_intern(place + 2)->text;
    }
    if (place)
        *place = '\0';
    frame.function = symbols_intern(text)->text;
    host_free(text);
    return frame;
}

static void describe_inlining(Description *description, DiEpoch epoch, Addr ip)
{
    InlIPCursor *cursor = VG_(new_IIPC)(epoch, ip);
    Bool was_xml = VG_(clo_xml);
    bool lacks_folders = !VG_(sizeXA)(VG_(clo_fullpath_after));
    const char *whole_path = "";

    if (!cursor)
        return;
    VG_(clo_xml) = False;
    if (lacks_folders)
        VG_(addToXA)(VG_(clo_fullpath_after), &whole_path);
    do
        ARRAY_PUSH(description->inline_frames,
                   parse_description(VG_(describe_IP)(epoch, ip, cursor)));
    while (VG_(next_IIPC)(cursor));
    VG_(dropTailXA)(VG_(clo_fullpath_after), lacks_folders);
    VG_(clo_xml) = was_xml;
    VG_(delete_IIPC)(cursor);
}

// The core keeps only plain names, which suppressions and baselines go by. The profilers' reader
// has the qualified ones, as long as the object is loaded.
static void qualify_inlined_names(Description *description, Addr ip)
{
    const InlinedCall *innermost = inlining_find(ip);
    SourceFrame *frame = description->inline_frames.items;

    if (chain_length(innermost) + 1 != description->inline_frames.count)
        return;
    for (const InlinedCall *call = innermost; call; call = call->outer, frame++)
        if (!text_equals(call->function->name->text, frame->function) &&
            !text_equals(call->function->name->text, PROFILE_UNKNOWN_NAME))
            frame->qualified_name = call->function->name->text;
}

static void describe_source(Description *description, DiEpoch epoch, Addr ip)
{
    const HChar *name, *folder;
    UInt line;

    if (!VG_(get_filename_linenum)(epoch, ip, &name, &folder, &line))
        return;
    char *path = *folder && *name != '/' ? text_join(folder, "/", name, NULL) : NULL;
    description->source.file = symbols_intern(path ? path : name)->text;
    description->source.line = line;
    host_free(path);
    describe_inlining(description, epoch, ip);
}

static Description *describe(DiEpoch epoch, Addr ip)
{
    uint64_t variant = (uint64_t)epoch.n << 1 | is_compact_result;
    Description *description = map_get(&descriptions, ip, variant);
    const HChar *name;

    if (description)
        return description;
    description = host_alloc(sizeof *description);
    map_put(&descriptions, ip, variant, description);

    const DebugInfo *object = VG_(find_DebugInfo)(epoch, ip);
    description->offset = ip - (object ? (Addr)VG_(DebugInfo_get_text_bias)(object) : 0);
    if (object)
        description->object = symbols_intern(VG_(DebugInfo_get_filename)(object))->text;
    if (VG_(get_fnname)(epoch, ip, &name))
        description->source.function = symbols_intern(name)->text;
    if (!is_compact_result || !object || !object_is_system_library(description->object))
        describe_source(description, epoch, ip);
    if (description->inline_frames.count && !settings.is_result_brief && object &&
        !object_is_system_library(description->object) &&
        object == VG_(find_DebugInfo)(VG_(current_DiEpoch)(), ip))
        qualify_inlined_names(description, ip);
    return description;
}

static void write_source(Json *json, const SourceFrame *source)
{
    if (source->function)
        json_text(json, "function", source->function);
    if (source->qualified_name)
        json_text(json, "qualified_name", source->qualified_name);
    if (source->file) {
        json_text(json, "file", source->file);
        json_number(json, "line", source->line);
    }
}

static void write_description(Json *json, const Description *description)
{
    json_open(json, NULL, '{');
    write_source(json, &description->source);
    if (description->object)
        json_text(json, "object", description->object);
    json_number(json, "offset", description->offset);
    if (description->inline_frames.count) {
        json_open(json, "inline_frames", '[');
        ARRAY_FOR_EACH (frame, description->inline_frames) {
            json_open(json, NULL, '{');
            write_source(json, frame);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
}

static size_t position_in_table(Description *description)
{
    if (description->position >= table.count || table.items[description->position] != description) {
        description->position = table.count;
        ARRAY_PUSH(table, description);
    }
    return description->position;
}

void frames_begin(bool is_compact)
{
    is_compact_result = is_compact;
    table.count = 0;
}

static void write_frame(UInt position UNUSED, DiEpoch epoch, Addr ip, void *json)
{
    if (is_compact_result)
        json_number(json, NULL, position_in_table(describe(epoch, ip)));
    else
        write_description(json, describe(epoch, ip));
}

void frames_write_table(Json *json)
{
    if (!is_compact_result)
        return;
    json_open(json, "frames", '[');
    ARRAY_FOR_EACH (description, table)
        write_description(json, *description);
    json_close(json, ']');
}

void frames_write(Json *json, const char *key, ExeContext *stack)
{
    json_open(json, key, '[');
    if (stack != VG_(null_ExeContext)())
        VG_(apply_ExeContext)(write_frame, json, stack);
    json_close(json, ']');
}

// As the core ends the stacks of errors. Asking it about each frame would be slow.
static unsigned count_up_to_main(DiEpoch epoch, const uint64_t *ips, unsigned count)
{
    enum { MOST_BELOW_MAIN = 2 };

    if (VG_(clo_show_below_main))
        return count;
    for (unsigned below = 1; below <= MOST_BELOW_MAIN && below < count; below++)
        if (VG_(get_fnname_kind_from_IP)(epoch, ips[count - 1 - below]) == Vg_FnNameMain)
            return count - below;
    return count;
}

void frames_write_path(Json *json, const char *key, const Frame *outermost, DiEpoch epoch)
{
    uint64_t ips[MOST_FRAMES];
    unsigned count = count_up_to_main(epoch, ips, stacks_addresses(outermost, ips));

    json_open(json, key, '[');
    for (unsigned i = 0; i < count; i++)
        write_frame(i, epoch, ips[i], json);
    json_close(json, ']');
}
