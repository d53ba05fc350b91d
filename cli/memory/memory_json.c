// Reads the file that docs/json-formats.md describes.
#include "cli/memory/memory_json.h"

#include "base/text.h"
#include "cli/read/heap_files.h"
#include "cli/support/document.h"
#include "cli/support/files.h"
#include "cli/support/input.h"

typedef struct {
    MemoryRun *run;
    FrameNaming *name_frame;
    ARRAY(CallStack) table;   // Of a brief result: what each frame stands for in the source.
    ARRAY(StackFrame) frames; // Of the stack that is being read.
} Reader;

StackFrame frame_from_json(const Field *field)
{
    const char *file = field_optional_text(field_at(field, "file"));

    return (StackFrame){field_optional_text(field_at(field, "function")), file,
                        field_optional_text(field_at(field, "object")),
                        .line = file ? field_number(field_at(field, "line")) : 0};
}

// An inlined function's file may lack the folder that its holder gives for the same one.
void frame_name_for_display(StackFrame *frame, const StackFrame *holder)
{
    if (!holder && !frame->function)
        frame->function = word(text_hexadecimal(frame->offset).text);
    if (holder && holder->file && frame->file &&
        text_equals(frame->file, files_base_name(holder->file)))
        frame->file = holder->file;
}

static void add_frame(Reader *reader, const Field *field)
{
    StackFrame frame = frame_from_json(field);
    Field inlined = field_at(field, "inline_frames");
    size_t left = field_length(inlined);

    FIELD_FOR_EACH_ITEM (item, inlined) {
        StackFrame source = frame_from_json(&item);
        source.object = frame.object;
        source.is_inlined = --left > 0;
        reader->name_frame(&source, &frame);
        ARRAY_PUSH(reader->frames, source);
    }
    if (field_length(inlined))
        return;
    frame.offset = field_optional_number(field_at(field, "offset"));
    reader->name_frame(&frame, NULL);
    ARRAY_PUSH(reader->frames, frame);
}

static CallStack end_stack(Reader *reader)
{
    CallStack stack = call_stack_of(reader->frames.items, reader->frames.count);

    reader->frames.count = 0;
    return stack;
}

static void add_to_table(Reader *reader, const Field *field)
{
    add_frame(reader, field);
    ARRAY_PUSH(reader->table, end_stack(reader));
}

static void add_from_table(Reader *reader, Field position)
{
    if (field_number(position) >= reader->table.count)
        field_fail(position, "is not in the table of frames");
    CallStack part = reader->table.items[field_number(position)];
    for (size_t i = 0; i < part.depth; i++)
        ARRAY_PUSH(reader->frames, part.frames[i]);
}

static void add_trace(Reader *reader, Record *record, TraceRole role, const char *caption,
                      Field list)
{
    FIELD_FOR_EACH_ITEM (frame, list) {
        if (json_is_integer(frame.json))
            add_from_table(reader, frame);
        else
            add_frame(reader, &frame);
    }
    if (list.json)
        ARRAY_PUSH(record->traces, (Trace){caption, end_stack(reader), role});
}

static Record record_at(Reader *reader, const Field *field, const char *kind, const char *message)
{
    Record record = {kind, message, .count = 1};

    add_trace(reader, &record, TRACE_PLACE, NULL, field_at(field, "stack"));
    return record;
}

static void add_error(Reader *reader, const Field *field)
{
    const char *kind = field_text(field_at(field, "kind"));
    Record error = record_at(reader, field, kind, field_text(field_at(field, "message")));
    Field block = field_at(field, "block"), origin = field_at(field, "origin");

    error.count = field_number(field_at(field, "count"));
    if (block.json) {
        const char *size = word_counted(field_number(field_at(&block, "size")), "byte");
        error.block = field_at(&block, "freed_at").json ? BLOCK_IS_FREED : BLOCK_IS_LIVE;
        add_trace(reader, &error, TRACE_FREED_AT, word_format("The block of %s was freed at", size),
                  field_at(&block, "freed_at"));
        add_trace(reader, &error, TRACE_ALLOCATED_AT,
                  word_format("The block of %s was allocated at", size),
                  field_at(&block, "allocated_at"));
    }
    if (origin.json) {
        error.origin_kind = field_optional_text(field_at(&origin, "kind"));
        add_trace(reader, &error, TRACE_ORIGIN,
                  word_format("The uninitialised value has its origin (%s) at",
                              error.origin_kind ? error.origin_kind : "unknown"),
                  field_at(&origin, "stack"));
    }
    records_add(&reader->run->errors, error);
}

static void add_leak(Reader *reader, const Field *field)
{
    const char *kind = field_text(field_at(field, "kind"));
    Record leak = record_at(reader, field, kind, NULL);

    while (leak.loss < LOSS_KINDS && !text_equals(kind, loss_names[leak.loss].json))
        leak.loss++;
    leak.count = field_number(field_at(field, "blocks"));
    leak.bytes = field_number(field_at(field, "bytes"));
    leak.indirect_bytes = field_number(field_at(field, "indirect_bytes"));
    leak.remark = json_is_true(field_at(field, "suppressed").json) ? "suppressed" : NULL;
    leak.inherited = (Amount){field_optional_number(field_at(field, "inherited_blocks")),
                              field_optional_number(field_at(field, "inherited_bytes"))};
    records_add(&reader->run->leaks, leak);
}

static void add_descriptor(Reader *reader, const Field *field)
{
    const char *message = word_format("Descriptor %s is open at exit",
                                      text_decimal(field_number(field_at(field, "number"))).text);

    records_add(&reader->run->descriptors, record_at(reader, field, NULL, message));
}

static Amount allocated_by(const Field *field)
{
    return (Amount){field_number(field_at(field, "allocations")),
                    field_number(field_at(field, "bytes_allocated"))};
}

static Amount inherited_by(const Field *field)
{
    return (Amount){field_optional_number(field_at(field, "inherited_allocations")),
                    field_optional_number(field_at(field, "inherited_bytes_allocated"))};
}

static void add_site(Reader *reader, const Field *field)
{
    Record site = record_at(reader, field, NULL, NULL);
    Amount allocated = allocated_by(field);

    site.count = allocated.count;
    site.bytes = allocated.bytes;
    site.inherited = inherited_by(field);
    site.bytes_at_heap_peak = field_optional_number(field_at(field, "bytes_at_heap_peak"));
    site.message = word_format("%s in %s, at most %s at once", word_counted(site.bytes, "byte"),
                               word_counted(site.count, "allocation"),
                               word_counted(field_number(field_at(field, "peak_bytes")), "byte"));
    records_add(&reader->run->sites, site);
}

static void read_list(Reader *reader, Field list, void (*add)(Reader *, const Field *))
{
    if (!list.json)
        field_fail(list, "is missing");
    FIELD_FOR_EACH_ITEM (item, list) {
        field_object(item);
        add(reader, &item);
    }
}

static void read_process(MemoryRun *run, const Field *result)
{
    TextList command = field_texts(field_at(result, "command"));
    const char *ending = field_text(field_at(result, "ending"));
    bool has_exited = text_equals(ending, "exit");
    Field heap = field_at(result, "heap"), checks = field_at(result, "checks_accesses");

    run->command = word_join(command, " ");
    ARRAY_FREE(command);
    run->why_unchecked = field_optional_text(field_at(result, "not_checked"));
    run->died_of_signal = has_exited && json_is_null(field_at(result, "exit_status").json);
    if (run->why_unchecked)
        ARRAY_PUSH(run->notices, word_format("The heap was not checked: %s", run->why_unchecked));
    run->checks_accesses = !checks.json || field_flag(checks);
    if (text_equals(ending, "running"))
        ARRAY_PUSH(run->notices,
                   "The program was still running, so it was not searched for leaks.");
    else if (!has_exited)
        ARRAY_PUSH(run->notices, "The program ended by exec, so it was not searched for leaks.");
    if (run->died_of_signal)
        ARRAY_PUSH(run->notices, "The program died of a signal.");
    run->has_leak_search = has_exited && !run->why_unchecked;
    run->has_heap = !run->why_unchecked;
    run->allocated = allocated_by(&heap);
    run->inherited = inherited_by(result);
    run->peak_bytes = field_number(field_at(&heap, "peak_bytes"));
}

static Field open_result(const char *path)
{
    Input input;

    input_open(&input, path);
    Field result = document_read(&input, RESULT_FORMAT, RESULT_FORMAT_VERSION);
    input_close(&input);
    return result;
}

MemoryRun memory_read_json(const char *path, FrameNaming *name_frame)
{
    Field result = open_result(path);
    MemoryRun run = {result.file, .tool = "memcheck-lite"};
    Field table = field_at(&result, "frames");
    Reader reader = {&run, .name_frame = name_frame};

    read_process(&run, &result);
    if (table.json && !field_at(&result, "timeline").json)
        ARRAY_PUSH(run.notices, "This is a brief result: it leaves out reachable blocks and minor "
                                "allocation sites.");
    if (table.json)
        read_list(&reader, table, add_to_table);
    read_list(&reader, field_at(&result, "errors"), add_error);
    read_list(&reader, field_at(&result, "leaks"), add_leak);
    read_list(&reader, field_at(&result, "descriptors"), add_descriptor);
    read_list(&reader, field_at(&result, "sites"), add_site);
    ARRAY_FREE(reader.table);
    ARRAY_FREE(reader.frames);
    document_close(&result);
    return run;
}
