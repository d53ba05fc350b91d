// Reads Valgrind's XML protocol, from version 4 on, as far as the log goes.
//
// Real logs are often no XML documents: they are cut off, hold the raw bytes of paths, or were
// closed once by each process of a fork. So Expat gets printable lines, under a root of our own.
#include <expat.h>
#include <string.h>

#include "base/text.h"
#include "cli/memory/memory_run.h"
#include "cli/support/input.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"
#include "cli/support/words.h"

enum { DEEPEST_NESTING = 32 };

typedef struct {
    MemoryRun *run;
    Input input;
    XML_Parser parser;
    bool has_begun, is_closed, has_finished, is_in_user_comment;

    const char *path[DEEPEST_NESTING]; // The open elements, from our root on.
    size_t depth;
    ARRAY(char) text;

    Record record; // Has a kind while one is being read.
    const char *unique, *caption, *folder, *address;
    StackFrame frame;
    ARRAY(StackFrame) frames;
    const char *last_address; // That of the last frame...
    size_t innermost;         // ...and the first of the frames that stand for that one call.
    uint64_t count;
    Map errors_by_unique; // Their orders, from 1.
    size_t early_leak_count;
} Reader;

static bool is_inside(const Reader *reader, const char *parent)
{
    return reader->depth > 1 && text_equals(reader->path[reader->depth - 1], parent);
}

static bool starts_record(const Reader *reader, const char *name)
{
    return reader->depth == 1 && (text_equals(name, "error") || text_equals(name, "fatal_signal"));
}

static uint64_t number_in(const Reader *reader, const char *name, const char *text)
{
    const char *rest = text;
    uint64_t number;

    if (!text_read_number(&rest, &number) || *rest)
        input_fail(&reader->input, "<%s> must be a whole number within 64 bits, not '%.40s'", name,
                   text);
    return number;
}

static void XMLCALL start_element(void *context, const char *name, const char **attributes UNUSED)
{
    Reader *reader = context;

    if (reader->depth && !reader->has_begun)
        input_fail(&reader->input, "this is not Valgrind's XML: it starts with <%.40s>", name);
    if (reader->depth == DEEPEST_NESTING)
        input_fail(&reader->input, "elements are nested more than %d deep", DEEPEST_NESTING);
    if (starts_record(reader, name))
        reader->record = (Record){.kind = "Error", .count = text_equals(name, "error")};
    else if (text_equals(name, "frame"))
        reader->frame = (StackFrame){0};
    reader->path[reader->depth++] = word(name);
    reader->text.count = 0;
}

static void XMLCALL take_text(void *context, const char *text, int length)
{
    Reader *reader = context;

    for (int i = 0; i < length; i++)
        if (text[i] != '\n' || reader->text.count)
            ARRAY_PUSH(reader->text, text[i] == '\n' ? ' ' : text[i]);
}

static void end_in_frame(Reader *reader, const char *name, const char *text)
{
    if (text_equals(name, "ip"))
        reader->address = word(text);
    else if (text_equals(name, "obj"))
        reader->frame.object = word(text);
    else if (text_equals(name, "fn"))
        reader->frame.function = word(text);
    else if (text_equals(name, "dir"))
        reader->folder = word(text);
    else if (text_equals(name, "file"))
        reader->frame.file = word(text);
    else if (text_equals(name, "line"))
        reader->frame.line = number_in(reader, name, text);
}

// The functions that were inlined at an address all have that address. So have the levels of a
// recursion, but there the innermost frame comes again.
static void mark_inlined_frame(Reader *reader, const StackFrame *next)
{
    size_t count = reader->frames.count;
    const StackFrame *first = count ? &reader->frames.items[reader->innermost] : NULL;

    if (first && reader->address && reader->address == reader->last_address &&
        (first->function != next->function || first->line != next->line))
        reader->frames.items[count - 1].is_inlined = true;
    else
        reader->innermost = count;
    reader->last_address = reader->address;
}

static void end_frame(Reader *reader)
{
    StackFrame frame = reader->frame;

    if (frame.file && *frame.file != '/' && reader->folder && *reader->folder)
        frame.file = word_format("%s/%s", reader->folder, frame.file);
    frame.function = frame.function ? frame.function : reader->address;
    mark_inlined_frame(reader, &frame);
    ARRAY_PUSH(reader->frames, frame);
    reader->folder = reader->address = NULL;
}

static void end_trace(Reader *reader)
{
    if (reader->caption || reader->frames.count)
        ARRAY_PUSH(reader->record.traces,
                   (Trace){reader->caption,
                           .stack = call_stack_of(reader->frames.items, reader->frames.count)});
    reader->caption = NULL;
    reader->frames.count = 0;
}

// Only the message says how much of "72 (16 direct, 56 indirect) bytes" is the record's own.
static void split_off_indirect_bytes(Record *leak)
{
    const char *next = strstr(leak->message, " direct, ");
    uint64_t bytes = 0;

    for (next = next ? next + strlen(" direct, ") : ""; *next && strchr("0123456789,", *next);
         next++)
        bytes = *next == ',' ? bytes : bytes * 10 + (uint64_t)(*next - '0');
    leak->indirect_bytes = min_u64(bytes, leak->bytes);
    leak->bytes -= leak->indirect_bytes;
}

static void end_record(Reader *reader)
{
    Record *record = &reader->record;

    end_trace(reader);
    record->message = record->message ? record->message : record->kind;
    if (text_after(record->kind, "Leak_")) {
        while (record->loss < LOSS_KINDS &&
               !text_equals(record->kind, loss_names[record->loss].xml))
            record->loss++;
        split_off_indirect_bytes(record);
        reader->early_leak_count += !reader->has_finished;
        records_add(&reader->run->leaks, *record);
    } else {
        if (!record->count)
            ARRAY_PUSH(reader->run->notices, word_format("The program died of %s.", record->kind));
        records_add(&reader->run->errors, *record);
        if (reader->unique)
            map_put(&reader->errors_by_unique, (uintptr_t)reader->unique, 0,
                    (void *)reader->run->errors.count);
    }
    *record = (Record){0};
    reader->unique = NULL;
}

static void end_in_record(Reader *reader, const char *name, const char *text)
{
    Record *record = &reader->record;
    bool is_text = text_equals(name, "text");

    if (is_inside(reader, "frame")) {
        end_in_frame(reader, name, text);
    } else if (text_equals(name, "frame")) {
        end_frame(reader);
    } else if (text_equals(name, "stack")) {
        end_trace(reader);
    } else if (text_equals(name, "kind") || text_equals(name, "signame")) {
        record->kind = word(text);
        record->message =
            text_equals(name, "kind") ? record->message : "The program died of a signal";
    } else if (!record->message &&
               (text_equals(name, "what") || (is_text && is_inside(reader, "xwhat")))) {
        record->message = word(text);
    } else if (is_text || text_equals(name, "what") || text_equals(name, "auxwhat") ||
               text_equals(name, "event")) {
        end_trace(reader);
        reader->caption = word(text);
        if (text_after(text, ADDRESS_DESCRIPTION))
            record->block = block_state_of(text);
    } else if (text_equals(name, "unique")) {
        reader->unique = word(text);
    } else if (text_equals(name, "signo")) {
        record->signal = (int)number_in(reader, name, text);
    } else if (text_equals(name, "leakedbytes")) {
        record->bytes = number_in(reader, name, text);
    } else if (text_equals(name, "leakedblocks")) {
        record->count = number_in(reader, name, text);
    }
}

static void end_pair(Reader *reader)
{
    size_t order = (size_t)map_get(&reader->errors_by_unique, (uintptr_t)reader->unique, 0);

    if (order)
        reader->run->errors.items[order - 1].count = reader->count;
    reader->unique = NULL;
}

static void end_outside_record(Reader *reader, const char *name, const char *text)
{
    MemoryRun *run = reader->run;

    if (is_inside(reader, "argv") && text_equals(name, "exe"))
        run->command = word(text);
    else if (is_inside(reader, "argv") && run->command)
        run->command = word_format("%s %s", run->command, text);
    else if (text_equals(name, "protocoltool"))
        run->tool = word_format("%s XML", text);
    else if (text_equals(name, "state"))
        reader->has_finished |= text_equals(text, "FINISHED");
    else if (is_inside(reader, "pair") && text_equals(name, "count"))
        reader->count = number_in(reader, name, text);
    else if (is_inside(reader, "pair") && text_equals(name, "unique"))
        reader->unique = word(text);
    else if (text_equals(name, "pair"))
        end_pair(reader);
}

static void XMLCALL end_element(void *context, const char *name)
{
    Reader *reader = context;

    while (reader->text.count && reader->text.items[reader->text.count - 1] == ' ')
        reader->text.count--;
    ARRAY_PUSH(reader->text, '\0');
    reader->depth--;
    if (starts_record(reader, name))
        end_record(reader);
    else
        (reader->record.kind ? end_in_record : end_outside_record)(reader, name,
                                                                   skip_blanks(reader->text.items));
    reader->text.count = 0;
}

static void feed(Reader *reader, const char *text, size_t length)
{
    if (XML_Parse(reader->parser, text, (int)length, false) != XML_STATUS_OK)
        input_fail(&reader->input, "the XML is damaged: %s",
                   XML_ErrorString(XML_GetErrorCode(reader->parser)));
}

// Holds back the declaration, the tags of the log's own root, and the user's comment, which the
// protocol does not escape.
static void feed_line(Reader *reader, const char *line)
{
    while (*line) {
        size_t length = 1 + strcspn(line + 1, "<");
        bool opens = text_after(line, "<valgrindoutput>") != NULL;
        bool closes = text_after(line, "</valgrindoutput>") != NULL;
        bool declares = text_after(line, "<?xml") != NULL;
        reader->has_begun |= opens;
        reader->is_closed = closes && reader->depth == 1;
        reader->is_in_user_comment |= reader->depth == 1 && text_after(line, "<usercomment>");
        if (reader->is_in_user_comment)
            reader->is_in_user_comment = !text_after(line, "</usercomment>");
        else if (!opens && !closes && !declares)
            feed(reader, line, length);
        line += length;
    }
    if (!reader->input.may_be_cut)
        feed(reader, "\n", 1);
}

static void conclude(Reader *reader)
{
    MemoryRun *run = reader->run;

    if (!reader->has_begun)
        input_fail(&reader->input, "the file ends before <valgrindoutput>: it holds no log");
    if (!reader->is_closed)
        ARRAY_PUSH(run->notices,
                   word_format("The log is cut off%s. It may lack errors, leaks and the counts of "
                               "repeated errors.",
                               reader->record.kind ? " within a record, which is left out" : ""));
    // The last search finds again what the program's own requests found.
    for (size_t i = 0; reader->early_leak_count < run->leaks.count && i < reader->early_leak_count;
         i++)
        run->leaks.items[i].remark = "earlier search";
}

MemoryRun memory_read_xml(const char *path)
{
    static const XML_Memory_Handling_Suite memory = {host_alloc, host_resize, host_free};
    MemoryRun run = {.tool = "XML"};
    Reader reader = {&run, .parser = XML_ParserCreate_MM("UTF-8", &memory, NULL)};

    if (!reader.parser)
        fail_for_lack_of_memory();
    input_open(&reader.input, path);
    run.file = word(reader.input.name);
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    feed(&reader, "<log>", strlen("<log>"));
    for (char *line; (line = input_next_line(&reader.input));) {
        for (char *blank = line; (blank = strpbrk(blank, "\t\r"));)
            *blank = ' ';
        char *printable = printable_copy(line);
        feed_line(&reader, printable);
        host_free(printable);
    }
    conclude(&reader);

    input_close(&reader.input);
    XML_ParserFree(reader.parser);
    ARRAY_FREE(reader.record.traces);
    ARRAY_FREE(reader.frames);
    ARRAY_FREE(reader.text);
    map_free(&reader.errors_by_unique);
    return run;
}
