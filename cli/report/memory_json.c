// Reads the file that docs/memcheck-lite-result.md describes.
#include "base/text.h"
#include "cli/gate/finding_json.h"
#include "cli/memory/memory_run.h"
#include "cli/support/document.h"
#include "cli/support/files.h"
#include "cli/support/input.h"
#include "cli/support/words.h"

typedef struct {
    MemoryRun *run;
    Field frame_table; // Only a brief result has one.
    ARRAY(StackFrame) frames;
} Reader;

// An inlined function's file may lack the folder that the frame gives for the same one.
static void add_frame(Reader *reader, const Field *field)
{
    StackFrame frame = frame_from_json(field);
    Field inlined = field_at(field, "inline_frames");

    if (!frame.function)
        frame.function = word(text_hexadecimal(field_number(field_at(field, "offset"))).text);
    if (!field_length(inlined))
        ARRAY_PUSH(reader->frames, frame);
    for (size_t i = 0; i < field_length(inlined); i++) {
        Field item = field_item(&inlined, i);
        StackFrame source = frame_from_json(&item);
        if (frame.file && source.file && text_equals(source.file, files_base_name(frame.file)))
            source.file = frame.file;
        source.object = frame.object;
        ARRAY_PUSH(reader->frames, source);
    }
}

static void add_trace(Reader *reader, Record *record, const char *caption, Field list)
{
    reader->frames.count = 0;
    for (size_t i = 0; i < field_length(list); i++) {
        Field frame = field_item(&list, i);
        if (json_is_integer(frame.json)) {
            if (field_number(frame) >= field_length(reader->frame_table))
                field_fail(frame, "is not in the table of frames");
            frame = field_item(&reader->frame_table, field_number(frame));
        }
        add_frame(reader, &frame);
    }
    if (list.json)
        ARRAY_PUSH(record->traces,
                   (Trace){caption, call_stack_of(reader->frames.items, reader->frames.count)});
}

static Record record_at(Reader *reader, const Field *field, const char *kind, const char *message)
{
    Record record = {kind, message, .count = 1};

    add_trace(reader, &record, NULL, field_at(field, "stack"));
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
        add_trace(reader, &error, word_format("The block of %s was freed at", size),
                  field_at(&block, "freed_at"));
        add_trace(reader, &error, word_format("The block of %s was allocated at", size),
                  field_at(&block, "allocated_at"));
    }
    if (origin.json) {
        const char *source = field_optional_text(field_at(&origin, "kind"));
        add_trace(reader, &error,
                  word_format("The uninitialised value has its origin (%s) at",
                              source ? source : "unknown"),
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
    leak.message = word_format(
        "%s in %s%s", word_counted(leak.bytes, "byte"), word_counted(leak.count, "block"),
        leak.indirect_bytes
            ? word_format(", and %s through them", word_counted(leak.indirect_bytes, "byte"))
            : "");
    records_add(&reader->run->leaks, leak);
}

static void add_descriptor(Reader *reader, const Field *field)
{
    const char *message = word_format("Descriptor %s is open at exit",
                                      text_decimal(field_number(field_at(field, "number"))).text);

    records_add(&reader->run->descriptors, record_at(reader, field, NULL, message));
}

static void add_site(Reader *reader, const Field *field)
{
    Record site = record_at(reader, field, NULL, NULL);

    site.bytes = field_number(field_at(field, "bytes_allocated"));
    site.message =
        word_format("%s in %s, at most %s at once", word_counted(site.bytes, "byte"),
                    word_counted(field_number(field_at(field, "allocations")), "allocation"),
                    word_counted(field_number(field_at(field, "peak_bytes")), "byte"));
    records_add(&reader->run->sites, site);
}

static void read_list(Reader *reader, Field list, void (*add)(Reader *, const Field *))
{
    if (!list.json)
        field_fail(list, "is missing");
    for (size_t i = 0; i < field_length(list); i++) {
        Field item = field_object(field_item(&list, i));
        add(reader, &item);
    }
}

static void read_process(MemoryRun *run, const Field *result)
{
    TextList command = field_texts(field_at(result, "command"));
    const char *why_unchecked = field_optional_text(field_at(result, "not_checked"));
    bool has_exited = text_equals(field_text(field_at(result, "ending")), "exit");
    Field heap = field_at(result, "heap");

    ARRAY_FOR_EACH (argument, command)
        run->command = run->command ? word_format("%s %s", run->command, *argument) : *argument;
    ARRAY_FREE(command);
    if (why_unchecked)
        ARRAY_PUSH(run->notices, word_format("The heap was not checked: %s", why_unchecked));
    if (!has_exited)
        ARRAY_PUSH(run->notices, "The program ended by exec, so it was not searched for leaks.");
    else if (json_is_null(field_at(result, "exit_status").json))
        ARRAY_PUSH(run->notices, "The program died of a signal.");
    run->has_leak_search = has_exited && !why_unchecked;
    run->has_heap = !why_unchecked;
    run->allocations = field_number(field_at(&heap, "allocations"));
    run->bytes_allocated = field_number(field_at(&heap, "bytes_allocated"));
    run->peak_bytes = field_number(field_at(&heap, "peak_bytes"));
}

static Field open_result(const char *path)
{
    size_t size = 0, room = 1 << 16;
    char *text = host_alloc(room);
    Input input;

    input_open(&input, path);
    for (size_t more; (more = input_read_bytes(&input, text + size, room - size - 1));)
        if ((size += more) == room - 1)
            text = host_resize(text, room *= 2);
    text[size] = '\0';
    Field result = document_parse(word(input.name), text, size, "grindkit memcheck-lite result");
    input_close(&input);
    host_free(text);
    return result;
}

MemoryRun memory_read_json(const char *path)
{
    Field result = open_result(path);
    MemoryRun run = {result.file, .tool = "memcheck-lite"};
    Reader reader = {&run, .frame_table = field_at(&result, "frames")};

    read_process(&run, &result);
    if (reader.frame_table.json)
        ARRAY_PUSH(run.notices, "This is a brief result: it leaves out reachable blocks and minor "
                                "allocation sites.");
    read_list(&reader, field_at(&result, "errors"), add_error);
    read_list(&reader, field_at(&result, "leaks"), add_leak);
    read_list(&reader, field_at(&result, "descriptors"), add_descriptor);
    read_list(&reader, field_at(&result, "sites"), add_site);
    ARRAY_FREE(reader.frames);
    document_close(&result);
    return run;
}
