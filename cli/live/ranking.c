#include "cli/live/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "cli/output/quoting.h"
#include "cli/output/sheet.h"
#include "cli/profile/estimates.h"
#include "cli/profile/packed_lines.h"
#include "cli/render/labels.h"
#include "cli/support/files.h"
#include "cli/support/printable.h"
#include "cli/support/status.h"

enum { JSON_VERSION = 1 };

// In characters: a share with its gutter, and what a name should get before a column does.
enum { SHARE_WIDTH = 8, NAME_WIDTH = 24 };

typedef struct {
    const Function *function;
    uint64_t recent, total;
} Entry;

typedef ARRAY(Entry) Entries;

// A rate or the cost of a call is no part of a whole, so it says nothing about what is hot.
static ColumnList summable(ColumnList list)
{
    ColumnList kept = {0};

    ARRAY_FOR_EACH (column, list)
        if (column_has_share(*column))
            ARRAY_PUSH(kept, *column);
    ARRAY_FREE(list);
    return kept;
}

static bool has_cycles(const ColumnList *columns, const Profile *profile)
{
    ARRAY_FOR_EACH (column, *columns)
        if (column->event == profile->cycles_event)
            return true;
    return false;
}

void ranking_choose_columns(Ranking *ranking, const Profile *profile, const char *show,
                            const char *sort)
{
    ColumnList offered = summable(columns_offered(profile, FOR_FUNCTIONS));
    Column key = {COLUMN_SELF, 0};

    if (profile_is_heap(profile) && !show)
        show = "live,inclusive:live";
    ranking->columns = show ? columns_parse(profile, &offered, "--show", show)
                            : columns_default(profile, &offered);
    if (sort) {
        ColumnList keys = columns_parse(profile, &offered, "--sort", sort);
        if (keys.count != 1)
            fail("--sort takes one column here, not '%s'", sort);
        key = keys.items[0];
        ARRAY_FREE(keys);
    } else if (show) {
        key = ranking->columns.items[0];
    }
    columns_add(&ranking->columns, key);
    ranking->key = columns_find(&ranking->columns, key);
    if (has_cycles(&ranking->columns, profile))
        estimates_warn_of_old_formula(profile);
    ARRAY_FREE(offered);
}

static int compare_totals(const void *first, const void *second)
{
    const Entry *a = first, *b = second;

    return a->total != b->total ? compare_u64(b->total, a->total)
                                : strcmp(a->function->name->text, b->function->name->text);
}

// What shrank is no more urgent than what stayed.
static uint64_t gain(const Entry *entry)
{
    return (int64_t)entry->recent < 0 ? 0 : entry->recent;
}

static int compare_recent(const void *first, const void *second)
{
    const Entry *a = first, *b = second;

    return gain(a) != gain(b) ? compare_u64(gain(b), gain(a)) : compare_totals(a, b);
}

static const char *signed_text(uint64_t change)
{
    bool has_shrunk = (int64_t)change < 0;

    return word_format("%s%s",
                       has_shrunk ? "-"
                       : change   ? "+"
                                  : "",
                       text_grouped(has_shrunk ? -change : change).text);
}

static bool has_figures(const Ranking *ranking, const Function *function)
{
    ARRAY_FOR_EACH (column, ranking->columns)
        if (column_count(*column, &function->figures))
            return true;
    return false;
}

static Entries hottest(const Ranking *ranking, const Activity *activity)
{
    Column key = ranking->columns.items[ranking->key];
    Entries entries = {0};

    ARRAY_FOR_EACH (each, activity->profile.functions) {
        const Function *function = *each;
        uint64_t recent =
            activity->recent ? column_count(key, &activity->recent[function->index]) : 0;
        if (recent || !profile_has_stacks(&activity->profile) || has_figures(ranking, function))
            ARRAY_PUSH(entries, (Entry){function, recent, column_count(key, &function->figures)});
    }
    ARRAY_SORT(entries, ranking->is_by_total ? compare_totals : compare_recent);
    entries.count = min_u64(entries.count, ranking->most_rows);
    return entries;
}

static size_t width_of(const Profile *profile, Column column)
{
    return strlen(column_text(profile, column, &profile->totals).text) + 2 + SHARE_WIDTH;
}

// A narrow terminal keeps the key, and as many of the others as leave room for the names.
static ColumnList fitting_columns(const Ranking *ranking, const Profile *profile)
{
    size_t used = SHARE_WIDTH + width_of(profile, ranking->columns.items[ranking->key]);
    ColumnList shown = {0};

    for (size_t i = 0; i < ranking->columns.count; i++) {
        size_t more = i == ranking->key ? 0 : width_of(profile, ranking->columns.items[i]);
        if (more && ranking->style.width && used + more + NAME_WIDTH > ranking->style.width)
            continue;
        used += more;
        ARRAY_PUSH(shown, ranking->columns.items[i]);
    }
    return shown;
}

// As words. A narrow terminal cuts them.
static TextList notes_on(const Activity *activity)
{
    return activity->sampler ? sampler_notes(activity->sampler) : (TextList){0};
}

size_t ranking_header_lines(const Activity *activity)
{
    enum { USUAL_LINES = 4 };
    TextList notes = notes_on(activity);
    size_t count = USUAL_LINES + notes.count;

    ARRAY_FREE(notes);
    return count;
}

static void write_notes(FILE *out, const Style *style, const Activity *activity)
{
    TextList notes = notes_on(activity);

    ARRAY_FOR_EACH (note, notes) {
        if (style->format != OUTPUT_TEXT) {
            give_warning("%s", *note);
            continue;
        }
        colour_begin(out, style, COLOUR_YELLOW);
        printable_write_fitted(out, *note, style_room(style, 0));
        colour_end(out, style, COLOUR_YELLOW);
        fputc('\n', out);
    }
    ARRAY_FREE(notes);
}

static int write_source(FILE *out, const Target *target, const Sampler *sampler)
{
    if (!sampler)
        return fprintf(out, "%s, process %d: ", target->tool->name, target->pid);

    int used = fprintf(out, "%s sample%s of ", text_grouped(sampler->samples).text,
                       sampler->samples == 1 ? "" : "s");
    return used + (target->pid == EVERY_PROCESS ? fprintf(out, "the whole machine")
                                                : fprintf(out, "process %d: ", target->pid));
}

static void write_heading(FILE *out, const Ranking *ranking, const Target *target,
                          const Activity *activity)
{
    const Profile *profile = &activity->profile;
    Column key = ranking->columns.items[ranking->key];
    const char *name = column_name(profile, key);
    int used = write_source(out, target, activity->sampler);

    printable_write_fitted(out, profile->command ? profile->command->text : "",
                           style_room(&ranking->style, (size_t)used));
    fputc('\n', out);
    used = fprintf(out, "%s: %s%s", name, column_text(profile, key, &profile->totals).text,
                   profile_is_heap(profile) ? "" : " so far");
    if (activity->recent) {
        char recent[2 * sizeof(NumberText)];
        used += snprintf(recent, sizeof recent, ", %s in the last %.1f s",
                         profile_is_heap(profile)
                             ? signed_text(column_count(key, &activity->recent_totals))
                             : column_text(profile, key, &activity->recent_totals).text,
                         activity->seconds);
        if (!ranking->style.width || (size_t)used <= ranking->style.width)
            fputs(recent, out);
    }
    fputc('\n', out);
    write_notes(out, &ranking->style, activity);
    fputc('\n', out);
}

static void write_json_heading(FILE *out, const ColumnList *columns, const Target *target,
                               const Activity *activity)
{
    const Profile *profile = &activity->profile;

    json_document_open(out, "grindkit top", JSON_VERSION);
    json_document_key(out, "pid");
    fputs(target->pid == EVERY_PROCESS ? "null" : word_format("%d", target->pid), out);
    json_document_text(out, "tool", target->tool ? target->tool->name : NULL);
    if (activity->sampler) {
        TextList notes = notes_on(activity);
        json_document_number(out, "samples", activity->sampler->samples);
        json_document_number(out, "lost_samples", activity->sampler->lost);
        json_document_texts(out, "notes", notes);
        ARRAY_FREE(notes);
    }
    json_document_text(out, "command", profile->command ? profile->command->text : NULL);
    json_document_key(out, "totals");
    ARRAY_FOR_EACH (column, *columns) {
        const char *name = column_name(profile, *column);
        fputs(column == columns->items ? "{" : ", ", out);
        quote_json(out, name);
        fprintf(out, ": %s", text_decimal(column_count(*column, &profile->totals)).text);
    }
    fputc('}', out);
    json_document_key(out, "functions");
}

static void add_share(Sheet *sheet, uint64_t part, uint64_t whole, bool is_key)
{
    double percent = whole ? 100 * (double)part / (double)whole : 0;

    sheet_colour(sheet, is_key ? colour_of_share(percent) : COLOUR_FAINT);
    sheet_real(sheet, percent, 1, "%");
}

static void add_growth(Sheet *sheet, const Entry *entry)
{
    sheet_colour(sheet, gain(entry) ? COLOUR_RED : entry->recent ? COLOUR_GREEN : COLOUR_FAINT);
    sheet_text(sheet, signed_text(entry->recent));
}

static void name_columns(Sheet *sheet, const ColumnList *columns, const Activity *activity)
{
    if (activity->recent && profile_is_heap(&activity->profile))
        sheet_column(sheet, "growth", "growth", ALIGN_RIGHT);
    else if (activity->recent)
        sheet_column(sheet, "now", "   now", ALIGN_RIGHT);
    ARRAY_FOR_EACH (column, *columns) {
        const char *name = column_name(&activity->profile, *column);
        sheet_column(sheet, name, name, ALIGN_RIGHT);
        if (style_is_for_people(&sheet->style))
            sheet_column(sheet, "share", "", ALIGN_RIGHT);
    }
    if (activity->sampler) {
        sheet_column(sheet, "object", "object", ALIGN_LEFT);
        sheet_column_is_optional(sheet);
        sheet_column(sheet, "line", "hottest line", ALIGN_LEFT);
        sheet_column_is_optional(sheet);
    }
    sheet_column(sheet, "function", "function", ALIGN_LEFT);
}

typedef struct {
    Position position;
    uint64_t cost;
} HotLine;

static void note_line(void *by_function, const Line *line)
{
    HotLine *hottest_line = (HotLine *)by_function + line->function->index;

    if (line->position.line && line->self[0] > hottest_line->cost)
        *hottest_line = (HotLine){line->position, line->self[0]};
}

// People get no folders.
static void add_place(Sheet *sheet, const Function *function, Position position)
{
    bool is_short = style_is_for_people(&sheet->style);
    const char *object = function->object->text, *file = position.line ? position.file->text : "";
    char *line = text_join(is_short ? files_base_name(file) : file, ":",
                           text_decimal(position.line).text, NULL);

    sheet_colour(sheet, COLOUR_FAINT);
    sheet_text(sheet, is_short ? files_base_name(object) : object);
    sheet_text(sheet, position.line ? line : NULL);
    host_free(line);
}

static void add_count(Sheet *sheet, const Profile *profile, Column column, const Function *function)
{
    uint64_t count = column_count(column, &function->figures);

    if (column.kind == COLUMN_CALLS && !function_counts_calls(function))
        sheet_absent(sheet, "-");
    else
        sheet_number(sheet, column_amount(profile, column, count).text, text_decimal(count).text);
}

void ranking_write(FILE *out, const Ranking *ranking, const Target *target,
                   const Activity *activity)
{
    const Profile *profile = &activity->profile;
    Column key = ranking->columns.items[ranking->key];
    ColumnList columns = fitting_columns(ranking, profile);
    Entries entries = hottest(ranking, activity);
    Labels labels = labels_of(profile, ranking->names);
    Sheet sheet = {out, ranking->style, .cell_count = 0};
    HotLine *lines = host_alloc((profile->functions.count + 1) * sizeof *lines);

    profile_visit_lines(profile, note_line, lines);
    if (sheet.style.format == OUTPUT_TEXT)
        write_heading(out, ranking, target, activity);
    else if (sheet.style.format == OUTPUT_JSON)
        write_json_heading(out, &columns, target, activity);
    else
        write_notes(out, &ranking->style, activity);
    name_columns(&sheet, &columns, activity);
    ARRAY_FOR_EACH (entry, entries) {
        char *label = labels_function(&labels, entry->function, true);
        if (activity->recent && profile_is_heap(profile))
            add_growth(&sheet, entry);
        else if (activity->recent)
            add_share(&sheet, entry->recent, column_count(key, &activity->recent_totals), true);
        for (size_t i = 0; i < columns.count; i++) {
            uint64_t count = column_count(columns.items[i], &entry->function->figures);
            add_count(&sheet, profile, columns.items[i], entry->function);
            if (style_is_for_people(&sheet.style))
                add_share(&sheet, count, column_count(columns.items[i], &profile->totals),
                          i == columns_find(&columns, key));
        }
        if (activity->sampler)
            add_place(&sheet, entry->function, lines[entry->function->index].position);
        sheet_text(&sheet, label);
        host_free(label);
        sheet_shorten_with(&sheet, labels_shortened, &labels, entry->function);
    }
    sheet_finish(&sheet);
    if (sheet.style.format == OUTPUT_JSON)
        json_document_close(out);
    host_free(lines);
    labels_free(&labels);
    ARRAY_FREE(entries);
    ARRAY_FREE(columns);
}
