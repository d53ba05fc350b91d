#include "cli/gate/run/memory_result.h"

#include "base/text.h"
#include "cli/findings/function_names.h"
#include "cli/findings/identity.h"
#include "cli/findings/sources.h"
#include "cli/findings/words.h"
#include "cli/gate/finding_json.h"

typedef struct {
    Observation *observation;
    Program *program;
    bool has_highest_peak;
} Reader;

static StackFrame read_frame(const Field *field, const char *object)
{
    StackFrame frame = frame_from_json(field);

    frame.function = frame.function ? word_printable(frame.function) : NULL;
    frame.file = frame.file ? sources_name(frame.file) : NULL;
    frame.object = object;
    return frame;
}

static CallStack read_stack(Field list)
{
    size_t count = field_length(list), depth = 0;

    for (size_t i = 0; i < count; i++) {
        Field frame = field_item(&list, i);
        depth += max_u64(1, field_length(field_at(&frame, "inline_frames")));
    }
    StackFrame *frames = words_alloc(depth * sizeof *frames), *next = frames;
    for (size_t i = 0; i < count; i++) {
        Field frame = field_item(&list, i), inlined = field_at(&frame, "inline_frames");
        const char *object = field_optional_text(field_at(&frame, "object"));
        object = object ? sources_name(object) : NULL;
        if (!field_length(inlined))
            *next++ = read_frame(&frame, object);
        for (size_t j = 0; j < field_length(inlined); j++) {
            Field source = field_item(&inlined, j);
            *next++ = read_frame(&source, object);
        }
    }
    return (CallStack){frames, depth};
}

static Finding finding_at(const Reader *reader, FindingType type, const Field *record)
{
    Finding finding = {type, word(finding_traits[type].key), reader->program->name,
                       .stack = read_stack(field_at(record, "stack"))};

    identity_derive(&finding);
    return finding;
}

static void keep(const Reader *reader, const Finding *finding)
{
    findings_add(&reader->observation->findings, finding);
    if (!finding->place.file && finding->place.object)
        texts_add(&reader->observation->notes,
                  word_format("%s has no line information, so its findings are harder to tell "
                              "apart: build it with -g",
                              finding->place.object));
}

// What the record has of KEY, less what a parent allocated before it forked.
static uint64_t own_part(const Field *record, const char *key, const char *inherited_key)
{
    return field_number(field_at(record, key)) - field_number(field_at(record, inherited_key));
}

static void add_error(const Reader *reader, const Field *record)
{
    Finding finding = finding_at(reader, FINDING_ERROR, record);
    Field block = field_at(record, "block");

    finding.kind = field_text(field_at(record, "kind"));
    finding.message = field_text(field_at(record, "message"));
    finding.amount.count = field_number(field_at(record, "count"));
    finding.allocated_at = read_stack(field_at(&block, "allocated_at"));
    finding.freed_at = read_stack(field_at(&block, "freed_at"));
    keep(reader, &finding);
}

// A stale pointer decides between definite, indirect and possible, so they are one kind here.
static void add_leak(const Reader *reader, const Field *record)
{
    bool is_suppressed = json_is_true(field_at(record, "suppressed").json);
    Amount own = {own_part(record, "blocks", "inherited_blocks"),
                  own_part(record, "bytes", "inherited_bytes")};

    if (!own.count || text_equals(field_text(field_at(record, "kind")), "reachable"))
        return;
    Finding finding =
        finding_at(reader, is_suppressed ? FINDING_SUPPRESSED_LEAK : FINDING_LEAK, record);
    finding.amount = own;
    finding_add_block_size(&finding, own.bytes / own.count);
    keep(reader, &finding);
}

static void add_descriptor(const Reader *reader, const Field *record)
{
    Finding finding = finding_at(reader, FINDING_DESCRIPTOR, record);

    finding.amount.count = 1;
    keep(reader, &finding);
}

static void add_site(const Reader *reader, const Field *record)
{
    StackFrame place = finding_at(reader, FINDING_LEAK, record).place;
    const char *name = *place.function == '(' ? place.function : function_bare_name(place.function);

    observation_add_share(reader->observation, FIGURE_ALLOCATIONS, name,
                          own_part(record, "allocations", "inherited_allocations"), place);
    observation_add_share(reader->observation, FIGURE_BYTES_ALLOCATED, name,
                          own_part(record, "bytes_allocated", "inherited_bytes_allocated"), place);
    if (reader->has_highest_peak)
        observation_add_share(reader->observation, FIGURE_PEAK_BYTES, name,
                              field_number(field_at(record, "bytes_at_heap_peak")), place);
}

static void add_each(const Reader *reader, Field list, void (*add)(const Reader *, const Field *))
{
    for (size_t i = 0; i < field_length(list); i++) {
        Field record = field_item(&list, i);
        add(reader, &record);
    }
}

static void add_totals(Reader *reader, const Field *result)
{
    Field heap = field_at(result, "heap");
    uint64_t peak = field_number(field_at(&heap, "peak_bytes"));

    reader->has_highest_peak = observation_takes_peak(reader->observation, peak);
    observation_add_figure(reader->program, FIGURE_PEAK_BYTES, peak);
    observation_add_figure(reader->program, FIGURE_ALLOCATIONS,
                           field_number(field_at(&heap, "allocations")) -
                               field_number(field_at(result, "inherited_allocations")));
    observation_add_figure(reader->program, FIGURE_BYTES_ALLOCATED,
                           field_number(field_at(&heap, "bytes_allocated")) -
                               field_number(field_at(result, "inherited_bytes_allocated")));
}

bool memory_result_add(Observation *observation, Program *program, const char *path)
{
    Field result = document_open(path, "grindkit memcheck-lite result");
    const char *why_unchecked = field_optional_text(field_at(&result, "not_checked"));
    Reader reader = {observation, program, false};

    if (why_unchecked)
        doubts_add(&observation->doubts,
                   word_format("the heap of %s was not checked: %s", program->name, why_unchecked),
                   "link it dynamically or keep its symbols, or leave it out with --exclude");
    add_totals(&reader, &result);
    add_each(&reader, field_at(&result, "errors"), add_error);
    add_each(&reader, field_at(&result, "leaks"), add_leak);
    add_each(&reader, field_at(&result, "descriptors"), add_descriptor);
    add_each(&reader, field_at(&result, "sites"), add_site);

    bool ended_itself = json_is_integer(field_at(&result, "exit_status").json) ||
                        !text_equals(field_text(field_at(&result, "ending")), "exit");
    document_close(&result);
    return ended_itself;
}
