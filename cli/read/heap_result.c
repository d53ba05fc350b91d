// The heap profile in a result of memcheck-lite, which docs/json-formats.md describes.
#include "base/text.h"
#include "cli/read/heap_files.h"
#include "cli/read/heap_sites.h"
#include "cli/support/document.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

#define UNLISTED_LABEL "(sites that the file leaves out)"

typedef struct {
    uint64_t counts[HEAP_EVENT_COUNT], inherited[HEAP_EVENT_COUNT];
    unsigned events; // Those that were there.
} Counts;

typedef struct {
    HeapSites sites;
    ARRAY(uint32_t) table; // The frames that stacks name by their positions.
    Counts totals;
    const char *ending;
    bool is_forked;
} Reader;

static const struct {
    const char *of_site, *of_heap, *inherited;
} keys[HEAP_EVENT_COUNT] = {
    [HEAP_PEAK] = {"bytes_at_heap_peak", "peak_bytes", NULL},
    [HEAP_ALLOCATIONS] = {"allocations", "allocations", "inherited_allocations"},
    [HEAP_BYTES] = {"bytes_allocated", "bytes_allocated", "inherited_bytes_allocated"},
    [HEAP_TEMPORARY] = {"temporary_allocations", "temporary_allocations", NULL},
    [HEAP_LEAKED] = {"leaked_bytes", "leaked_bytes", NULL},
    [HEAP_COPIED] = {"bytes_copied", "bytes_copied", NULL},
    [HEAP_LIVE] = {"live_bytes", "live_bytes", NULL},
};

static const Name *read_name(Reader *reader, const Field *frame, const char *key)
{
    const char *text = field_optional_text(field_at(frame, key));

    return text && *text ? profile_name(reader->sites.profile, text) : NULL;
}

// As the profilers name code without a symbol.
static const Name *name_of_address(Reader *reader, const Name *object, uint64_t offset)
{
    char *text = text_join(object ? files_base_name(object->text) : "", object ? "+" : "",
                           text_hexadecimal(offset).text, NULL);
    const Name *name = profile_name(reader->sites.profile, text);

    host_free(text);
    return name;
}

// PLACE is the FRAME itself, or one of its inlined frames.
static uint32_t read_place(Reader *reader, const Field *frame, const Field *place, const Name *file,
                           uint32_t outer)
{
    const Name *function =
        read_name(reader, place, "qualified_name") ?: read_name(reader, place, "function");
    const Name *object = read_name(reader, frame, "object");
    uint64_t line = field_optional_number(field_at(place, "line"));

    if (!function)
        function =
            name_of_address(reader, object, field_optional_number(field_at(frame, "offset")));
    return heap_frame(&reader->sites, heap_symbol(&reader->sites, function, file, object),
                      file ? line : 0, outer);
}

// The frame's own file is that of the innermost code, and in 0.1.0 only it has a folder.
static uint32_t read_frame(Reader *reader, const Field *frame)
{
    Field places = field_at(frame, "inline_frames");
    const Name *own_file = read_name(reader, frame, "file");
    uint32_t outer = 0;

    if (!field_length(places))
        return read_place(reader, frame, frame, own_file, outer);
    for (size_t i = field_length(places); i-- > 0;) {
        Field place = field_item(&places, i);
        const Name *file = !i && own_file ? own_file : read_name(reader, &place, "file");
        outer = read_place(reader, frame, &place, file, outer);
    }
    return outer;
}

static uint32_t read_step(Reader *reader, const Field *step)
{
    if (json_is_object(step->json))
        return read_frame(reader, step);
    if (field_number(*step) >= reader->table.count)
        field_fail(*step, "names a frame that is not in \"frames\"");
    return reader->table.items[field_number(*step)];
}

static HeapSite read_stack(Reader *reader, const Field *record)
{
    Field stack = field_at(record, "stack");
    HeapSite site = {.first_step = reader->sites.steps.count, .step_count = field_length(stack)};

    FIELD_FOR_EACH_ITEM (step, stack) {
        uint32_t frame = read_step(reader, &step);
        ARRAY_PUSH(reader->sites.steps, frame);
    }
    return site;
}

// A site has all its counts in itself. The whole result has its own in "heap".
static Counts read_counts(const Field *record, bool is_site)
{
    Field own = is_site ? *record : field_at(record, "heap");
    Counts counts = {0};

    for (HeapEvent event = 0; event < HEAP_EVENT_COUNT; event++) {
        Field count = field_at(&own, is_site ? keys[event].of_site : keys[event].of_heap);
        bool is_needed = !is_site && event == HEAP_PEAK;
        counts.counts[event] = is_needed ? field_number(count) : field_optional_number(count);
        counts.events |= (unsigned)(count.json != NULL) << event;
        if (keys[event].inherited)
            counts.inherited[event] =
                field_optional_number(field_at(record, keys[event].inherited));
    }
    return counts;
}

// What came before a fork is in the parent's profile.
static void take_own_part(uint64_t *own, const Counts *counts)
{
    for (HeapEvent event = 0; event < HEAP_EVENT_COUNT; event++)
        own[event] =
            counts->counts[event] - min_u64(counts->counts[event], counts->inherited[event]);
}

static void read_site(Reader *reader, const Field *record)
{
    HeapSite site = read_stack(reader, record);
    Counts counts = read_counts(record, true);

    site.is_cut = field_flag(field_at(record, "cut"));
    take_own_part(site.counts, &counts);
    ARRAY_PUSH(reader->sites.sites, site);
}

static bool has_leaks_by_site(const Reader *reader)
{
    return reader->totals.events & 1U << HEAP_TEMPORARY;
}

// For a file whose sites do not say what they leaked.
static void read_loss(Reader *reader, const Field *record)
{
    Counts counts = {0};

    if (!text_is_among(field_text(field_at(record, "kind")), TEXTS("definite", "indirect")) ||
        field_flag(field_at(record, "suppressed")))
        return;
    HeapSite site = read_stack(reader, record);
    counts.counts[HEAP_LEAKED] = field_optional_number(field_at(record, "bytes"));
    counts.inherited[HEAP_LEAKED] = field_optional_number(field_at(record, "inherited_bytes"));
    take_own_part(site.counts, &counts);
    ARRAY_PUSH(reader->sites.sites, site);
}

static void read_holding(Reader *reader, const Field *pair)
{
    if (field_length(*pair) != 2)
        field_fail(*pair, "must be a site and its bytes");
    uint64_t site = field_number(field_item(pair, 0));
    if (site >= reader->sites.sites.count)
        field_fail(*pair, "names a site that is not in \"sites\"");
    heap_add_holding(&reader->sites, site, field_number(field_item(pair, 1)));
}

static void read_moment(Reader *reader, const Field *record)
{
    Timeline *timeline = &reader->sites.profile->timeline;
    uint64_t time = field_optional_number(field_at(record, "bytes_allocated"));
    Field owners = field_at(record, "owners");
    Moment moment = {.time = time - min_u64(time, reader->totals.inherited[HEAP_BYTES]),
                     .milliseconds = field_optional_number(field_at(record, "milliseconds")),
                     .bytes = field_optional_number(field_at(record, "live_bytes")),
                     .is_peak = field_flag(field_at(record, "is_peak")),
                     .first_holding = timeline->holdings.count};

    ARRAY_PUSH(timeline->moments, moment);
    FIELD_FOR_EACH_ITEM (pair, owners)
        read_holding(reader, &pair);
}

static void read_table_entry(Reader *reader, const Field *record)
{
    uint32_t frame = read_frame(reader, record);

    ARRAY_PUSH(reader->table, frame);
}

static void read_list(Reader *reader, Field list, void (*read_item)(Reader *, const Field *))
{
    FIELD_FOR_EACH_ITEM (item, list)
        read_item(reader, &item);
}

static void read_heading(Reader *reader, const Field *result)
{
    const char *why_unchecked = field_optional_text(field_at(result, "not_checked"));
    TextList arguments = field_texts(field_at(result, "command"));

    if (why_unchecked && *why_unchecked)
        fail("%s: there is no profile, because the heap was not tracked: %s", result->file,
             why_unchecked);
    if (arguments.count)
        reader->sites.profile->command =
            profile_name(reader->sites.profile, word_join(arguments, " "));
    ARRAY_FREE(arguments);
    reader->ending = field_text(field_at(result, "ending"));
    reader->is_forked = field_flag(field_at(result, "forked"));
    reader->totals = read_counts(result, false);
}

// A brief result of 0.1.0 lacks the minor sites, and a snapshot may lack those that hold nothing.
static void add_unlisted_sites(Reader *reader)
{
    uint64_t listed[HEAP_EVENT_COUNT] = {0};
    HeapSite rest = {0};

    ARRAY_FOR_EACH (site, reader->sites.sites)
        input_add(reader->sites.input, listed, site->counts, HEAP_EVENT_COUNT);
    take_own_part(rest.counts, &reader->totals);
    for (HeapEvent event = 0; event < HEAP_EVENT_COUNT; event++)
        rest.counts[event] -= min_u64(rest.counts[event], listed[event]);
    heap_add_unlisted(&reader->sites, UNLISTED_LABEL, rest);
}

static uint64_t total_of(const Profile *profile, HeapEvent event)
{
    size_t index = profile_heap_event(profile, event);

    return index == NO_EVENT ? 0 : profile->totals.self[index];
}

static void describe(const Reader *reader, Profile *profile, bool has_cut_path)
{
    profile_describe(profile,
                     word_format(HEAP_DESCRIPTION "%s at the peak; %s of %s in all%s",
                                 word_counted(total_of(profile, HEAP_PEAK), "byte"),
                                 word_counted(total_of(profile, HEAP_ALLOCATIONS), "allocation"),
                                 word_counted(total_of(profile, HEAP_BYTES), "byte"),
                                 reader->is_forked ? " since the fork" : ""));
    if (reader->is_forked)
        profile_describe(profile, "The peak and the live bytes include the parent's blocks");
    if (!has_leaks_by_site(reader))
        profile_describe(profile, HEAP_LACK_DESCRIPTION
                         "temporary, copied and a timeline, which came after Grindkit 0.1.0");
    if (!(reader->sites.events & 1U << HEAP_LEAKED))
        profile_describe(profile, profile->is_running ? HEAP_LACK_DESCRIPTION
                                      "leaked, because the program was still running"
                                  : text_equals(reader->ending, "exit") ? HEAP_LACK_DESCRIPTION
                                      "leaked, because there was no leak search"
                                                                        : HEAP_LACK_DESCRIPTION
                                      "leaked, because the program ended by exec");
    if (text_equals(reader->ending, "untraced exec"))
        profile_describe(profile, "The program that came after it needs --trace-children=yes");
    if (has_cut_path)
        profile_describe(profile, "Some call paths lack their outer frames; see --heap-depth");
}

void heap_result_read(Profile *profile, Input *input, ProfileDetail detail, const OwnerRules *rules)
{
    Reader reader = {.sites = {profile, .input = input}};
    Field result = document_read(input, RESULT_FORMAT, RESULT_FORMAT_VERSION);
    Field sites = field_at(&result, "sites");

    read_heading(&reader, &result);
    if (!sites.json)
        field_fail(sites, "is missing");
    read_list(&reader, field_at(&result, "frames"), read_table_entry);
    read_list(&reader, sites, read_site);
    if (detail & WITH_TIMELINE)
        read_list(&reader, field_at(&result, "timeline"), read_moment);
    reader.sites.events = reader.totals.events;
    if (!has_leaks_by_site(&reader) && text_equals(reader.ending, "exit")) {
        read_list(&reader, field_at(&result, "leaks"), read_loss);
        reader.sites.events |= 1U << HEAP_LEAKED;
    }
    document_close(&result);

    add_unlisted_sites(&reader);
    profile->is_running = text_equals(reader.ending, "running");
    profile->timeline.unit = heap_events[HEAP_BYTES].meaning;
    profile->timeline.has_milliseconds = true;
    describe(&reader, profile, heap_sites_finish(&reader.sites, detail, rules));
    ARRAY_FREE(reader.table);
}
