// The reader in cli/explain/ keeps only what its report shows. So it checks the records, and this
// then adds them up as they are.
#include "cli/compare/explanation_sum.h"

#include <string.h>

#include "base/explain_syntax.h"
#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/read/explanation.h"
#include "cli/support/status.h"

// The causes at both levels, then the bytes fetched and those used.
enum { LINE_FIELDS = LEVELS * CAUSES + 2 };

typedef enum { ON_DATA, FORWARD_STRIDE, BACKWARD_STRIDE } TallyKind;

typedef struct Tally {
    TallyKind kind;
    uint64_t subject; // The data's number, or the stride's bytes.
    uint64_t misses[LEVELS];
    struct Tally *next;
} Tally;

typedef struct ExplainedLine {
    const Name *file, *function, *home; // The last may be NULL.
    const char *keyword;
    uint64_t number, fields[LINE_FIELDS];
    Tally *first_tally, *last_tally;
} ExplainedLine;

typedef struct {
    ExplanationSum *sum;
    const Profile *profile;
    const char *cursor;
    bool is_known_version;
    const Name *file, *function, *home;
    ExplainedLine *line;
    ARRAY(uint64_t) data_numbers; // The sum's, by this part's.
} Reader;

static const char *const line_keywords[] = {"fetches ", "reads ", "writes "};

// Zero if it is missing.
static uint64_t next_number(Reader *reader)
{
    uint64_t number = 0;

    text_read_number(&reader->cursor, &number);
    reader->cursor += *reader->cursor == ' ';
    return number;
}

static void add_numbers(Reader *reader, uint64_t *sums, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (__builtin_add_overflow(sums[i], next_number(reader), &sums[i]))
            fail("%s: with this profile, the explanations add up to more than 64 bits hold",
                 reader->profile->source->text);
}

static void add_line(Reader *reader, size_t keyword)
{
    ExplanationSum *sum = reader->sum;
    uint64_t number = next_number(reader);
    uint64_t place = (uint64_t)reader->file->id << 32 | reader->function->id;
    uint64_t home = reader->home ? reader->home->id : 0;
    uint64_t within = (home << 32 | number) * COUNT_OF(line_keywords) + keyword;

    reader->line = map_get(&sum->lines_by_place, place, within);
    if (!reader->line) {
        reader->line = arena_alloc(&sum->arena, sizeof *reader->line);
        *reader->line = (ExplainedLine){reader->file, reader->function, reader->home,
                                        line_keywords[keyword], .number = number};
        map_put(&sum->lines_by_place, place, within, reader->line);
        ARRAY_PUSH(sum->lines, reader->line);
    }
    add_numbers(reader, reader->line->fields, LINE_FIELDS);
}

static Tally *tally_of(Reader *reader, TallyKind kind, uint64_t subject)
{
    ExplainedLine *line = reader->line;
    Tally *tally = map_get(&reader->sum->tallies, (uintptr_t)line + kind, subject);

    if (!tally) {
        tally = arena_alloc(&reader->sum->arena, sizeof *tally);
        *tally = (Tally){kind, .subject = subject};
        map_put(&reader->sum->tallies, (uintptr_t)line + kind, subject, tally);
        *(line->last_tally ? &line->last_tally->next : &line->first_tally) = tally;
        line->last_tally = tally;
    }
    return tally;
}

static void add_stride(Reader *reader)
{
    bool is_backward = *reader->cursor == '-';

    reader->cursor += is_backward;
    Tally *tally =
        tally_of(reader, is_backward ? BACKWARD_STRIDE : FORWARD_STRIDE, next_number(reader));
    add_numbers(reader, tally->misses, 1);
}

static void declare_data(Reader *reader)
{
    ExplanationSum *sum = reader->sum;
    const Name *data = names_intern(&sum->data_names, reader->cursor);

    if (data->id > sum->data.count)
        ARRAY_PUSH(sum->data, data);
    ARRAY_PUSH(reader->data_numbers, data->id);
}

static void add_misses_on_data(Reader *reader)
{
    uint64_t number = next_number(reader);

    if (number - 1 < reader->data_numbers.count)
        add_numbers(reader,
                    tally_of(reader, ON_DATA, reader->data_numbers.items[number - 1])->misses,
                    LEVELS);
}

static void name_function(Reader *reader)
{
    reader->function = names_intern(&reader->sum->names, reader->cursor);
    reader->home = NULL;
}

static bool is_record(Reader *reader, const char *record, const char *keyword)
{
    reader->cursor = text_after(record, keyword);
    return reader->cursor != NULL;
}

static void read_record(Reader *reader, const char *record)
{
    ExplanationSum *sum = reader->sum;

    for (size_t keyword = 0; keyword < COUNT_OF(line_keywords); keyword++)
        if (is_record(reader, record, line_keywords[keyword]))
            add_line(reader, keyword);
    if (is_record(reader, record, "d1 ") && !sum->d1)
        sum->d1 = names_intern(&sum->names, reader->cursor);
    else if (is_record(reader, record, "file "))
        reader->file = names_intern(&sum->names, reader->cursor);
    else if (is_record(reader, record, "function "))
        name_function(reader);
    else if (is_record(reader, record, "home "))
        reader->home = names_intern(&sum->names, reader->cursor);
    else if (is_record(reader, record, "data "))
        declare_data(reader);
    else if (reader->line && is_record(reader, record, "stride "))
        add_stride(reader);
    else if (reader->line && is_record(reader, record, "on "))
        add_misses_on_data(reader);
}

void explanation_sum_add(ExplanationSum *sum, const Profile *profile)
{
    Explanation checked = explanation_read(profile);
    Reader reader = {.sum = sum, .profile = profile};
    bool has_any = false;

    explanation_free(&checked);
    reader.file = reader.function = names_intern(&sum->names, PROFILE_UNKNOWN_NAME);
    ARRAY_FOR_EACH (comment, profile->comments) {
        const char *record = text_after(comment->text, EXPLAIN_PREFIX);
        if (record && is_record(&reader, record, "version ")) {
            reader.is_known_version = next_number(&reader) == EXPLAIN_VERSION;
            reader.data_numbers.count = 0;
            has_any |= reader.is_known_version;
        } else if (record && reader.is_known_version) {
            read_record(&reader, record);
        }
    }
    sum->file_count += has_any;
    ARRAY_FREE(reader.data_numbers);
}

// A line has one stride. The commonest is still true of at least as many misses as it claims.
static void write_stride(Writer *writer, const ExplainedLine *line)
{
    const Tally *best = NULL;

    for (const Tally *tally = line->first_tally; tally; tally = tally->next)
        if (tally->kind != ON_DATA && (!best || tally->misses[D1] > best->misses[D1]))
            best = tally;
    if (!best)
        return;
    writer_text(writer, best->kind == BACKWARD_STRIDE ? EXPLAIN_PREFIX "stride -"
                                                      : EXPLAIN_PREFIX "stride ");
    writer_number(writer, best->subject);
    profile_write_counts(writer, best->misses, 1);
}

static void write_line(Writer *writer, const ExplainedLine *line)
{
    writer_text(writer, EXPLAIN_PREFIX);
    writer_text(writer, line->keyword);
    writer_number(writer, line->number);
    profile_write_counts(writer, line->fields, LINE_FIELDS);
    write_stride(writer, line);
    for (const Tally *tally = line->first_tally; tally; tally = tally->next) {
        if (tally->kind != ON_DATA)
            continue;
        writer_text(writer, EXPLAIN_PREFIX "on ");
        writer_number(writer, tally->subject);
        profile_write_counts(writer, tally->misses, LEVELS);
    }
}

void explanation_sum_write(Writer *writer, const ExplanationSum *sum)
{
    const ExplainedLine *last = &(ExplainedLine){0};

    if (!sum->file_count)
        return;
    profile_write_field(writer, EXPLAIN_PREFIX "version ", text_decimal(EXPLAIN_VERSION).text);
    if (sum->d1)
        profile_write_field(writer, EXPLAIN_PREFIX "d1 ", sum->d1->text);
    ARRAY_FOR_EACH (data, sum->data)
        profile_write_field(writer, EXPLAIN_PREFIX "data ", (*data)->text);
    ARRAY_FOR_EACH (entry, sum->lines) {
        const ExplainedLine *line = *entry;
        if (line->file != last->file)
            profile_write_field(writer, EXPLAIN_PREFIX "file ", line->file->text);
        if (line->file != last->file || line->function != last->function ||
            line->home != last->home) {
            profile_write_field(writer, EXPLAIN_PREFIX "function ", line->function->text);
            if (line->home)
                profile_write_field(writer, EXPLAIN_PREFIX "home ", line->home->text);
        }
        write_line(writer, line);
        last = line;
    }
}

void explanation_sum_free(ExplanationSum *sum)
{
    ARRAY_FREE(sum->lines);
    ARRAY_FREE(sum->data);
    map_free(&sum->lines_by_place);
    map_free(&sum->tallies);
    names_free(&sum->data_names);
    names_free(&sum->names);
    arena_free(&sum->arena);
}
