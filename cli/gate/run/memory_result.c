#include "cli/gate/run/memory_result.h"

#include "base/text.h"
#include "cli/gate/finding_json.h"
#include "cli/gate/identity.h"
#include "cli/gate/sources.h"
#include "cli/names/function_names.h"
#include "cli/support/document.h"
#include "cli/support/words.h"

typedef struct {
    Observation *observation;
    Program *program;
    bool has_highest_peak, has_peak_of_program;
    ARRAY(CallStack) frames; // What each frame of the result's table stands for in the source.
} Reader;

static StackFrame read_frame(const Field *field, const char *object)
{
    StackFrame frame = frame_from_json(field);

    frame.function = frame.function ? word_printable(frame.function) : NULL;
    frame.file = frame.file ? sources_name(frame.file) : NULL;
    frame.object = object;
    return frame;
}

static CallStack read_with_inlined(const Field *frame)
{
    Field inlined = field_at(frame, "inline_frames"), offset = field_at(frame, "offset");
    const char *path = field_optional_text(field_at(frame, "object"));
    const char *object = path ? sources_name(path) : NULL;
    size_t count = field_length(inlined);
    StackFrame *frames = words_alloc(max_u64(count, 1) * sizeof *frames);

    frames[0] = read_frame(frame, object);
    frames[0].offset = offset.json ? field_number(offset) : 0;
    for (size_t i = 0; i < count; i++) {
        Field source = field_item(&inlined, i);
        frames[i] = read_frame(&source, object);
    }
    return (CallStack){frames, max_u64(count, 1)};
}

static void read_frame_table(Reader *reader, Field list)
{
    for (size_t i = 0; i < field_length(list); i++) {
        Field frame = field_item(&list, i);
        ARRAY_PUSH(reader->frames, read_with_inlined(&frame));
    }
}

static CallStack frames_at(const Reader *reader, Field position)
{
    if (field_number(position) >= reader->frames.count)
        field_fail(position, "is not in the table of frames");
    return reader->frames.items[field_number(position)];
}

static CallStack read_stack(const Reader *reader, Field list)
{
    size_t count = field_length(list), depth = 0;

    for (size_t i = 0; i < count; i++)
        depth += frames_at(reader, field_item(&list, i)).depth;
    StackFrame *frames = words_alloc(depth * sizeof *frames), *next = frames;
    for (size_t i = 0; i < count; i++) {
        CallStack part = frames_at(reader, field_item(&list, i));
        for (size_t j = 0; j < part.depth; j++)
            *next++ = part.frames[j];
    }
    return (CallStack){frames, depth};
}

static Finding finding_at(const Reader *reader, FindingType type, const Field *record)
{
    Finding finding = {type, word(finding_traits[type].key), reader->program->name,
                       .stack = read_stack(reader, field_at(record, "stack"))};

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
    Field block = field_at(record, "block"), origin = field_at(record, "origin");

    finding.kind = field_text(field_at(record, "kind"));
    finding.message = field_text(field_at(record, "message"));
    finding.amount.count = field_number(field_at(record, "count"));
    finding.allocated_at = read_stack(reader, field_at(&block, "allocated_at"));
    finding.freed_at = read_stack(reader, field_at(&block, "freed_at"));
    finding_set_hit(&finding, !block.json                         ? BLOCK_NONE
                              : field_at(&block, "freed_at").json ? BLOCK_IS_FREED
                                                                  : BLOCK_IS_LIVE);
    if (json_is_object(origin.json))
        finding.origin = (Origin){field_text(field_at(&origin, "kind")),
                                  read_stack(reader, field_at(&origin, "stack"))};
    keep(reader, &finding);
}

// Rust makes it if the main thread ever has to wait, as that of `cargo test` does in some runs, and
// keeps it by a pointer into its middle.
static bool is_rust_thread_handle(CallStack stack)
{
    for (size_t i = 0; i < stack.depth; i++)
        if (stack.frames[i].function &&
            text_after(stack.frames[i].function, "std::thread::current::init_current"))
            return true;
    return false;
}

// A stale pointer decides between definite, indirect and possible, so they are one kind here.
static void add_leak(const Reader *reader, const Field *record)
{
    bool is_suppressed = json_is_true(field_at(record, "suppressed").json);
    const char *kind = field_text(field_at(record, "kind"));
    Amount own = {own_part(record, "blocks", "inherited_blocks"),
                  own_part(record, "bytes", "inherited_bytes")};

    if (!own.count || text_equals(kind, "reachable"))
        return;
    Finding finding =
        finding_at(reader, is_suppressed ? FINDING_SUPPRESSED_LEAK : FINDING_LEAK, record);
    if (text_equals(kind, "possible") && is_rust_thread_handle(finding.stack))
        return;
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

    observation_add_share(reader->observation, reader->program, FIGURE_ALLOCATIONS, name,
                          own_part(record, "allocations", "inherited_allocations"), place);
    observation_add_share(reader->observation, reader->program, FIGURE_BYTES_ALLOCATED, name,
                          own_part(record, "bytes_allocated", "inherited_bytes_allocated"), place);
    uint64_t at_peak = field_number(field_at(record, "bytes_at_heap_peak"));
    if (reader->has_highest_peak)
        shares_add(&reader->observation->shares[FIGURE_PEAK_BYTES], name, at_peak, place);
    if (reader->has_peak_of_program)
        shares_add(&reader->program->shares[FIGURE_PEAK_BYTES], name, at_peak, place);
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
    reader->has_peak_of_program = program_takes_peak(reader->program, peak);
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
    Reader reader = {observation, .program = program};

    if (why_unchecked)
        doubts_add(&observation->doubts,
                   word_format("the heap of %s was not checked: %s", program->name, why_unchecked),
                   "link it dynamically or keep its symbols, or leave it out with --exclude");
    read_frame_table(&reader, field_at(&result, "frames"));
    add_totals(&reader, &result);
    add_each(&reader, field_at(&result, "errors"), add_error);
    add_each(&reader, field_at(&result, "leaks"), add_leak);
    add_each(&reader, field_at(&result, "descriptors"), add_descriptor);
    add_each(&reader, field_at(&result, "sites"), add_site);

    bool ended_itself = json_is_integer(field_at(&result, "exit_status").json) ||
                        !text_equals(field_text(field_at(&result, "ending")), "exit");
    ARRAY_FREE(reader.frames);
    document_close(&result);
    return ended_itself;
}
