#include "cli/memory/tool_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/milestones.h"
#include "base/obstacles.h"
#include "base/problem_kinds.h"
#include "base/text.h"
#include "cli/memory/memory_run.h"
#include "cli/support/files.h"

#define FATAL_SIGNAL "Process terminating with default action of signal "

enum { MOST_FRAMES = 64 };

typedef struct {
    char *whole, *text; // TEXT is what follows the "==PID==" and the indentation.
    uint64_t pid;
} LogLine;

// Takes the next LINE off *REST, a part of the log. Returns false at the end.
static bool next_line(char **rest, LogLine *line)
{
    char *whole = files_next_line(rest);

    if (!whole)
        return false;
    *line = (LogLine){whole, whole, 0};
    if (text_after(whole, "==") || text_after(whole, "--")) {
        char *end = whole + 2 + strspn(whole + 2, TEXT_DIGITS);
        if (end > whole + 2 && strncmp(end, whole, 2) == 0)
            *line = (LogLine){whole, end + 2, strtoull(whole + 2, NULL, 10)};
    }
    line->text += strspn(line->text, " ");
    return true;
}

static bool is_frame(const char *text)
{
    return text_after(text, "at 0x") || text_after(text, "by 0x");
}

typedef struct {
    ToolLog *log;
    LogEvent *event; // The one whose paragraph is being read, or NULL.
    StackFrame frames[MOST_FRAMES];
    size_t depth;
    Map load_biases; // By object.
} Reader;

static bool tells_of_failure(const char *text)
{
    // The core calls a deliberate trap an unrecognised instruction too.
    return !text_after(text, "valgrind: Unrecognised instruction") &&
           text_starts_with_any(text, TEXTS("valgrind: ", "Valgrind: I can't recover",
                                            "Valgrind: debuginfo reader", "vex: the `impossible'",
                                            "Valgrind's memory management", "Cannot create",
                                            "FATAL: ", "VALGRIND INTERNAL ERROR", "Memcheck: "));
}

// A hint's problem is a sentence, which here becomes a part of one.
static Obstacle obstacle_of(const char *line, const char *remedy)
{
    const char *problem = word_printable(strchr(line, ':') + 2);
    int length = (int)strlen(problem);

    return (Obstacle){word_format("%.*s", length - (length && problem[length - 1] == '.'), problem),
                      remedy};
}

// Of the processes that share a log, the first to fail is the one that is explained.
static void read_dead_end(Obstacle *dead_end, const char *text)
{
    if (!dead_end->problem && text_after(text, DEAD_END_PREFIX))
        *dead_end = obstacle_of(text, NULL);
    else if (dead_end->problem && !dead_end->remedy && text_after(text, HINT_PREFIX))
        dead_end->remedy = word_printable(text_after(text, HINT_PREFIX));
}

static void read_trouble(ToolLog *log, const char *text)
{
    if (!log->failure && tells_of_failure(text))
        log->failure = word_printable(text);
    if (text_after(text, HINT_PREFIX AVX_512_PROBLEM))
        log->instruction = obstacle_of(text, AVX_512_REMEDY);
    read_dead_end(&log->dead_end, text);
    if (text_after(text, HINT_PREFIX UNKNOWN_CALL_PROBLEM))
        log->unknown_call = word_printable(text_after(text, HINT_PREFIX));
    if (text_after(text, "Warning: " SETBACK_PREFIX))
        log->setback = word_printable(strstr(text, SETBACK_PREFIX));
    log->killed_itself |= strstr(text, "being killed with SIGKILL") != NULL;
    log->met_unknown_instruction |= strstr(text, "unhandled instruction bytes") != NULL;
}

static void read_milestone(Reader *reader, uint64_t pid, const char *text)
{
    const char *object = text_after(text, MILESTONE_OBJECT);
    uint64_t bias;

    if (!object) {
        ARRAY_PUSH(reader->log->milestones, (Milestone){pid, word_printable(text)});
    } else if (text_read_number(&object, &bias) && *object == ' ') {
        uint64_t *kept =
            words_obtain(&reader->load_biases, (uintptr_t)word(object + 1), 0, sizeof bias);
        *kept = bias;
    }
}

// TEXT is "FUNCTION (FILE:LINE)", "FUNCTION (in OBJECT)" or "???".
static StackFrame parse_frame(const Reader *reader, uint64_t address, char *text)
{
    char *place = strstr(text, " (/"), *object = strstr(text, " (in /");
    StackFrame frame = {0};

    for (char *next = text; !object && !strstr(text, " (/") && (next = strstr(next, " ("));)
        place = next++;
    if (object) {
        frame.object = word_format("%.*s", (int)strlen(object) - 6, object + 5);
        const uint64_t *bias = map_get(&reader->load_biases, (uintptr_t)frame.object, 0);
        frame.offset = bias ? address - *bias : 0;
        *object = '\0';
    } else if (place && strrchr(place, ':')) {
        char *colon = strrchr(place, ':');
        frame.line = strtoull(colon + 1, NULL, 10);
        *colon = *place = '\0';
        frame.file = word_printable(place + 2);
    }
    frame.function = text_equals(text, "???") ? NULL : word_printable(text);
    return frame;
}

// Only the first stack of a paragraph is the event's own.
static void add_frame(Reader *reader, LogLine line)
{
    char *description = strstr(line.text, ": ");

    if (reader->event && reader->event->pid == line.pid && !reader->event->stack.depth &&
        description && reader->depth < MOST_FRAMES)
        reader->frames[reader->depth++] =
            parse_frame(reader, strtoull(line.text + strlen("at "), NULL, 16), description + 2);
}

static void end_stack(Reader *reader)
{
    if (reader->depth)
        reader->event->stack = call_stack_of(reader->frames, reader->depth);
    reader->depth = 0;
}

static void read_message(Reader *reader, LogLine line)
{
    ToolLog *log = reader->log;

    if (text_after(line.text, MILESTONE_PREFIX)) {
        read_milestone(reader, line.pid, text_after(line.text, MILESTONE_PREFIX));
        return;
    }
    if (is_frame(line.text)) {
        add_frame(reader, line);
        return;
    }
    const char *signal = text_after(line.text, FATAL_SIGNAL);
    const ProblemTraits *kind = problem_kind_of_heading(line.text);
    end_stack(reader);
    if (signal || kind) {
        ARRAY_PUSH(log->events, (LogEvent){line.pid, word_printable(line.text),
                                           kind ? word(kind->xml_kind) : NULL,
                                           .signal = signal ? (int)strtol(signal, NULL, 10) : 0});
        reader->event = &log->events.items[log->events.count - 1];
    } else if (!*line.text) {
        reader->event = NULL;
    } else if (reader->event && reader->event->pid == line.pid &&
               text_after(line.text, ADDRESS_DESCRIPTION)) {
        reader->event->block = block_state_of(line.text);
    }
    read_trouble(log, line.text);
}

void tool_log_add(ToolLog *log, const char *path)
{
    char *text = files_read(path, NULL), *rest = text;
    Reader reader = {.log = log};

    for (LogLine line; next_line(&rest, &line);)
        read_message(&reader, line);
    host_free(text);
    end_stack(&reader);
    map_free(&reader.load_biases);
}

void tool_log_free(ToolLog *log)
{
    ARRAY_FREE(log->events);
    ARRAY_FREE(log->milestones);
}

void tool_log_copy(const char *path, FILE *out, bool is_quiet)
{
    char *text = files_read(path, NULL), *rest = text;
    TextList paragraph = {0};
    bool has_stack = false;

    for (LogLine line; next_line(&rest, &line);) {
        if (!text_after(line.text, MILESTONE_PREFIX))
            ARRAY_PUSH(paragraph, line.whole);
        has_stack |= is_frame(line.text);
        if (*line.text && rest && *rest)
            continue;
        for (size_t i = 0; i < paragraph.count && (has_stack || !is_quiet); i++)
            fprintf(out, "%s\n", paragraph.items[i]);
        ARRAY_FREE(paragraph);
        has_stack = false;
    }
    host_free(text);
}

TextList tool_log_lines(const char *path)
{
    char *text = files_read(path, NULL), *rest = text;
    TextList lines = {0};

    for (LogLine line; next_line(&rest, &line);)
        if (*line.text)
            ARRAY_PUSH(lines, word_printable(line.text));
    host_free(text);
    return lines;
}

const char *tool_log_find(const TextList *lines, const char *start)
{
    ARRAY_FOR_EACH (line, *lines)
        if (text_after(*line, start))
            return word(text_after(*line, start));
    return NULL;
}

const char *tool_log_end(const TextList *lines, size_t count)
{
    size_t skipped = lines->count - min_u64(count, lines->count);

    return lines->count
               ? word_join((TextList){lines->items + skipped, .count = lines->count - skipped}, " ")
               : NULL;
}
