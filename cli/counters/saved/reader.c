#include "cli/counters/saved/reader.h"

#include <ctype.h>
#include <linux/perf_event.h>
#include <string.h>

#include "base/text.h"
#include "cli/counters/identify.h"
#include "cli/counters/saved/tally.h"
#include "cli/support/input.h"

#define TITLE "Performance counter stats for "

// perf writes to standard error, so the program's own lines may be in the file too, and totals may
// follow intervals. Only the rows of the highest rank count.
typedef enum { RANK_NONE, RANK_LOOSE, RANK_INTERVAL, RANK_RECORD, RANK_REPORT } Rank;

// A plain report reaches from its title to the elapsed time.
typedef enum { OUTSIDE_REPORT, IN_TITLE, IN_REPORT } Position;

typedef struct {
    Input input;
    Position position;
    const char *title; // A word: what the first report measured.
    uint64_t runs;
    bool is_system_wide;

    Rank rank;
    Tally tallies[COUNTER_COUNT][SCOPE_COUNT];
    TextList kinds;   // Of core, that the tallies name.
    SavedRow pending; // Its share of the time may follow on a line of its own.
    bool has_pending;
    const char *separator; // A word, if the rows have fields.

    const char *loose_problem; // It matters only if nothing of a higher rank follows.
    uint64_t loose_problem_line;
} Reader;

static void check(const Reader *reader, const char *problem)
{
    if (problem)
        input_fail(&reader->input, "%s", problem);
}

static void add_pending(Reader *reader)
{
    SavedRow *row = &reader->pending;

    if (!reader->has_pending)
        return;
    if (reader->is_system_wide && row->place_kind == PLACE_WHOLE)
        row->place_kind = PLACE_PROCESSORS;
    check(reader, tally_add(&reader->tallies[row->counter][row->scope], row));
    reader->has_pending = false;
}

static void raise_rank(Reader *reader, Rank rank)
{
    if (rank <= reader->rank)
        return;
    memset(reader->tallies, 0, sizeof reader->tallies);
    reader->rank = rank;
    reader->loose_problem = NULL;
}

static Rank rank_of(const Reader *reader, const SavedRow *row)
{
    if (reader->position == IN_REPORT)
        return RANK_REPORT;
    if (row->time)
        return RANK_INTERVAL;
    return row->layout == LAYOUT_PLAIN ? RANK_LOOSE : RANK_RECORD;
}

static void take_row(Reader *reader, const SavedRow *row)
{
    Rank rank = rank_of(reader, row);

    raise_rank(reader, rank);
    if (rank < reader->rank)
        return;
    if (row->problem && rank == RANK_LOOSE) {
        if (!reader->loose_problem) {
            reader->loose_problem = row->problem;
            reader->loose_problem_line = reader->input.line_number;
        }
        return;
    }
    check(reader, row->problem);
    if (row->layout == LAYOUT_FIELDS) {
        if (reader->input.may_be_cut && !row->is_whole)
            check(reader, "the last line lacks fields");
        if (!reader->separator)
            reader->separator = word_part(row->separator.start, span_length(row->separator));
    }
    reader->is_system_wide |= row->place_kind == PLACE_PROCESSORS;
    reader->pending = *row;
    reader->has_pending = true;
    if (row->layout != LAYOUT_PLAIN || rank != RANK_REPORT)
        add_pending(reader);
}

// "'COMMAND' (5 runs):". The command may hold line feeds.
static void read_title_end(Reader *reader, const char *text)
{
    const char *bracket = strrchr(text, '('), *end = text + strlen(text);
    uint64_t runs;

    if (end - text < 2 || end[-1] != ':' || !strchr("')", end[-2]))
        return;
    reader->position = IN_REPORT;
    const char *rest = bracket ? bracket + 1 : "";
    if (text_read_number(&rest, &runs) && text_equals(rest, " runs):"))
        reader->runs += runs;
    else
        reader->runs++;
}

static void begin_report(Reader *reader, const char *subject)
{
    const char *quote = strrchr(subject, '\'');
    const char *title = word_format("%.*s", (int)(quote ? quote + 1 - subject : 0), subject);

    if (reader->position != OUTSIDE_REPORT)
        check(reader, "a report starts before the one above has ended");
    if (reader->title && reader->title != title)
        check(reader, "this report is of another command than the first: keep one in a file");
    raise_rank(reader, RANK_REPORT);
    reader->title = title;
    reader->is_system_wide = text_after(subject, "'system wide") || text_after(subject, "'CPU(s)");
    reader->position = IN_TITLE;
    read_title_end(reader, subject);
}

// A last line that is about another event is whole if it has all of its fields.
static void check_other_line(const Reader *reader, const char *line)
{
    enum { LEAST_SEPARATORS = 4 };
    size_t count = 0;

    if (!reader->input.may_be_cut || !reader->separator || reader->rank == RANK_REPORT ||
        (!isdigit((unsigned char)*line) && *line != '<' && !reader->is_system_wide))
        return;
    for (; (line = strstr(line, reader->separator)); line += strlen(reader->separator))
        count++;
    if (count < LEAST_SEPARATORS)
        check(reader, "the last line lacks fields");
}

static void read_json_line(Reader *reader, const char *line)
{
    SavedRow row;

    if (line[strlen(line) - 1] != '}' && (strstr(line, "\"counter-value\"") ||
                                          (reader->input.may_be_cut && reader->rank > RANK_LOOSE)))
        check(reader, "the line has no closing brace");
    if (row_from_json(&row, line))
        take_row(reader, &row);
}

static void read_line(Reader *reader, const char *line)
{
    const char *title = strstr(line, TITLE);
    SavedRow row;

    if (reader->position == IN_TITLE) {
        read_title_end(reader, line);
        return;
    }
    if (*line == '#') {
        if (reader->has_pending)
            row_read_remarks(&reader->pending, line);
        return;
    }
    add_pending(reader);
    if (title)
        begin_report(reader, title + strlen(TITLE));
    else if (reader->position == IN_REPORT && strstr(line, " seconds time elapsed"))
        reader->position = OUTSIDE_REPORT;
    else if (reader->position == OUTSIDE_REPORT && reader->rank == RANK_REPORT)
        return;
    else if (*line == '{')
        read_json_line(reader, line);
    else if (row_from_text(&row, line, reader->position == IN_REPORT))
        take_row(reader, &row);
    else
        check_other_line(reader, line);
}

static bool loses_modifiers(Counter counter)
{
    return counter_traits[counter].type == PERF_TYPE_HW_CACHE;
}

// perf 6.1 prints "L1-dcache-loads:u" without its ":u". So if no such event shows a modifier, they
// are taken to be like the other hardware events.
static bool has_lost_user_marks(const Reader *reader)
{
    bool has_marks = false;

    for (Counter counter = 0; counter_is_hardware(counter); counter++) {
        const Tally *tallies = reader->tallies[counter];
        if (tallies[SCOPE_KERNEL].has_rows ||
            tallies[loses_modifiers(counter) ? SCOPE_USER : SCOPE_ALL].has_rows)
            return false;
        has_marks |= tallies[SCOPE_USER].has_rows;
    }
    return has_marks;
}

static Reading choose_reading(const Reader *reader, Counter counter)
{
    const Tally *tallies = reader->tallies[counter];
    Scope scope = SCOPE_USER;

    // What perf could not count in one scope, it may have in the next.
    for (Scope other = SCOPE_ALL; other < SCOPE_COUNT; other++)
        if (!tallies[scope].has_rows || tallies[other].best_state > tallies[scope].best_state)
            scope = other;
    if (counter == COUNTER_CONTEXT_SWITCHES && tallies[SCOPE_ALL].best_state == ROW_COUNTED)
        scope = SCOPE_ALL;

    Reading reading = tally_reading(&tallies[scope], &reader->kinds);
    if (reading.unavailable)
        return reading;
    if (scope == SCOPE_KERNEL && counter != COUNTER_CONTEXT_SWITCHES)
        return (Reading){.unavailable = word("the file has only the kernel's share")};
    if (scope == SCOPE_USER && counter == COUNTER_CONTEXT_SWITCHES && !reading.value)
        reading.caveat = word("perf counted user space only, where there never are any");
    if (scope == SCOPE_ALL && counter_is_hardware(counter) && !has_lost_user_marks(reader))
        reading_add_caveat(&reading, "with the kernel's work, which cachesim does not see, unless "
                                     "perf ran with --all-user (write :u after each event, which "
                                     "shows in the file)");
    return reading;
}

static void add_kinds(TextList *kinds, const Tally *tally)
{
    for (size_t i = 0; i < tally->kind_count; i++)
        if (tally->kinds[i].name)
            texts_add(kinds, tally->kinds[i].name);
}

static Measurement conclude(Reader *reader)
{
    Measurement measurement = {.runs = reader->runs};
    bool has_rows = false;

    if (reader->position != OUTSIDE_REPORT)
        check(reader, "the report is cut short: it has no \"seconds time elapsed\"");
    if (reader->loose_problem) {
        reader->input.line_number = reader->loose_problem_line;
        check(reader, reader->loose_problem);
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
            check(reader, tally_finish(&reader->tallies[counter][scope]));
            has_rows |= reader->tallies[counter][scope].has_rows;
            add_kinds(&reader->kinds, &reader->tallies[counter][scope]);
        }
    }
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        measurement.readings[counter] = choose_reading(reader, counter);
    if (!has_rows)
        check(reader, reader->title
                          ? "the report has none of the events that stat shows, such as "
                            "instructions and cycles"
                          : "there are no counts of perf stat here, such as of instructions or "
                            "task-clock (save them with perf stat -o FILE)");
    if (reader->is_system_wide)
        texts_add(
            &measurement.notes,
            "perf counted whole processors, so other programs' work is in the hardware column.");
    return measurement;
}

Measurement saved_read(const char *path, PmuModel *model)
{
    Reader *reader = host_alloc(sizeof *reader);

    input_open(&reader->input, path);
    for (const char *line; (line = input_next_line(&reader->input));)
        read_line(reader, line);

    Measurement measurement = conclude(reader);
    *model = reader->kinds.count ? identify_by_device(reader->kinds.items[0]) : PMU_UNKNOWN;
    ARRAY_FREE(reader->kinds);
    input_close(&reader->input);
    host_free(reader);
    return measurement;
}
