#include "cli/gate/run/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/sources.h"
#include "cli/findings/words.h"

#define FATAL_SIGNAL "Process terminating with default action of signal "

enum { MOST_FRAMES = 64 };

typedef struct {
    Log log;
    bool is_in_event;
    StackFrame frames[MOST_FRAMES];
    size_t depth;
} Reader;

static const char *error_kind_of(const char *heading)
{
    static const char *const kinds[][2] = {
        {"Invalid read of", "InvalidRead"},     {"Invalid write of", "InvalidWrite"},
        {"Invalid free()", "InvalidFree"},      {"Mismatched free()", "MismatchedFree"},
        {"Jump to the invalid", "InvalidJump"}, {"Syscall param", "SyscallParam"},
        {"Source and destination", "Overlap"},  {"Argument '", "FishyValue"},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_after(heading, kinds[i][0]))
            return word(kinds[i][1]);
    return NULL;
}

static bool tells_of_failure(const char *text)
{
    static const char *const starts[] = {"valgrind: ",
                                         "vex: the `impossible'",
                                         "Valgrind's memory management",
                                         "Cannot create",
                                         "FATAL: ",
                                         "VALGRIND INTERNAL ERROR",
                                         "Memcheck: "};

    // The core says this of a deliberate trap too.
    if (text_after(text, "valgrind: Unrecognised instruction"))
        return false;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_after(text, starts[i]))
            return true;
    return false;
}

// TEXT is "FUNCTION (FILE:LINE)", "FUNCTION (in OBJECT)" or "???".
static StackFrame parse_frame(char *text)
{
    char *place = strstr(text, " (/"), *object = strstr(text, " (in /");
    StackFrame frame = {0};

    for (char *next = text; !object && !strstr(text, " (/") && (next = strstr(next, " ("));)
        place = next++;
    if (object) {
        frame.object = sources_name(word_format("%.*s", (int)strlen(object) - 6, object + 5));
        *object = '\0';
    } else if (place && strrchr(place, ':')) {
        char *colon = strrchr(place, ':');
        frame.line = strtoull(colon + 1, NULL, 10);
        *colon = *place = '\0';
        frame.file = sources_name(word_printable(place + 2));
    }
    frame.function = text_equals(text, "???") ? NULL : word_printable(text);
    return frame;
}

static void end_event(Reader *reader)
{
    if (reader->is_in_event && reader->depth) {
        StackFrame *frames = words_alloc(reader->depth * sizeof *frames);
        memcpy(frames, reader->frames, reader->depth * sizeof *frames);
        reader->log.events.items[reader->log.events.count - 1].stack =
            (CallStack){frames, reader->depth};
    }
    reader->is_in_event = false;
    reader->depth = 0;
}

static void read_message(Reader *reader, uint64_t pid, char *text)
{
    const char *signal = text_after(text, FATAL_SIGNAL), *kind = error_kind_of(text);

    if (text_after(text, "at 0x") || text_after(text, "by 0x")) {
        char *description = strstr(text, ": ");
        if (reader->is_in_event && description && reader->depth < MOST_FRAMES &&
            reader->log.events.items[reader->log.events.count - 1].pid == pid)
            reader->frames[reader->depth++] = parse_frame(description + 2);
        return;
    }
    if (reader->depth || signal || kind || !*text)
        end_event(reader);
    if (signal || kind) {
        ARRAY_PUSH(reader->log.events,
                   (LogEvent){pid, word_printable(text), kind,
                              .signal = signal ? (int)strtol(signal, NULL, 10) : 0});
        reader->is_in_event = true;
    }
    if (!reader->log.failure && tells_of_failure(text))
        reader->log.failure = word_printable(text);
    if (strstr(text, "being killed with SIGKILL"))
        reader->log.killed_itself = true;
    if (strstr(text, "unhandled instruction bytes"))
        reader->log.met_unknown_instruction = true;
}

Log log_read(const char *path)
{
    FILE *in = files_open(path);
    Reader reader = {0};
    char *line = NULL;
    size_t room = 0;

    if (!in)
        return reader.log;
    while (files_next_line(in, &line, &room)) {
        char *text = line;
        uint64_t pid = 0;
        line[strcspn(line, "\n")] = '\0';
        if (text_after(line, "==") || text_after(line, "--")) {
            pid = strtoull(line + 2, &text, 10);
            text += strspn(text, "=-");
        }
        read_message(&reader, pid, text + strspn(text, " "));
    }
    end_event(&reader);
    free(line);
    fclose(in);
    return reader.log;
}
