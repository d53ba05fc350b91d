#include "cli/render/page.h"

#include <string.h>

#include "cli/output/quoting.h"
#include "cli/profile/estimates.h"
#include "cli/support/printable.h"

Labels page_labels(const Page *page)
{
    const Profile *profile = page->table->profile;
    bool *is_shown = host_alloc(profile->functions.count * sizeof *is_shown);

    ARRAY_FOR_EACH (row, page->table->rows) {
        if ((*row)->function)
            is_shown[(*row)->function->index] = true;
        if ((*row)->caller)
            is_shown[(*row)->caller->index] = true;
    }
    Labels labels = labels_of_some(profile, page->names, is_shown);
    host_free(is_shown);
    return labels;
}

// Takes over FIRST and LAST.
static char *joined(char *first, const char *middle, char *last)
{
    char *text = text_join(first, middle, last, NULL);

    host_free(first);
    host_free(last);
    return text;
}

static char *fitted_label(const Labels *labels, const Function *function, size_t room)
{
    char *label = labels_function(labels, function, false);

    if (strlen(label) <= room || printable_width(label) <= room)
        return label;
    host_free(label);
    return labels_function(labels, function, true);
}

static char *call_label(const Labels *labels, const Row *row)
{
    char *label = joined(text_join(row->kind == ROW_CALLER ? "<-" : "->", NULL), " ",
                         labels_function(labels, row->function, true));

    if (!row->position.line)
        return label;
    return joined(label, " at ", labels_position(labels, row->position));
}

// In a listing, under the width of the line numbers.
#define NO_NUMBER "       "

static char *source_label(const Row *row)
{
    const char *text = row->text ? row->text : "(past the end of the file)";
    NumberText number;

    if (!row->position.line)
        return text_join(NO_NUMBER "(no line)", NULL);
    snprintf(number.text, sizeof number.text, "%5u%s", row->position.line, *text ? "  " : "");
    return text_join(number.text, text, NULL);
}

static char *source_call_label(const Labels *labels, const Row *row)
{
    if (row->is_uncounted || !function_counts_calls(row->function))
        return joined(text_join(NO_NUMBER "->", NULL), " ",
                      labels_function(labels, row->function, true));

    char *calls = text_join(NO_NUMBER "-> ", word_counted(row->figures.calls, "call"), NULL);

    return joined(calls, " of ", labels_function(labels, row->function, true));
}

char *page_row_label(const Labels *labels, const Row *row, size_t room)
{
    switch (row->kind) {
    case ROW_FUNCTION:
        return fitted_label(labels, row->function, room);
    case ROW_LINE:
        if (row->function->is_group)
            return fitted_label(labels, row->function, room);
        return joined(labels_position(labels, row->position), " in ",
                      labels_function(labels, row->function, true));
    case ROW_EDGE:
        return joined(labels_function(labels, row->caller, true), " -> ",
                      labels_function(labels, row->function, true));
    case ROW_CALLER:
    case ROW_CALLEE:
        return call_label(labels, row);
    case ROW_THREAD:
        return text_join(row->text, NULL);
    case ROW_FILE:
        return text_join(row->position.file->text, row->text ? " (" : NULL, row->text, ")", NULL);
    case ROW_OBJECT:
        return text_join(row->object->text, NULL);
    case ROW_SOURCE:
        return source_label(row);
    case ROW_SOURCE_CALL:
        return source_call_label(labels, row);
    case ROW_GAP:
        break;
    }
    return text_join(GAP_LABEL, NULL);
}

static const char *rates_remark(const Profile *profile)
{
    const char *list = NULL;

    ARRAY_FOR_EACH (rate, profile->rates) {
        Column column = {COLUMN_RATE, (size_t)(rate - profile->rates.items)};
        list = word_append(list, ", ",
                           word_format("%.*s %s", (int)strcspn(rate->name, "-"), rate->name,
                                       column_shown(profile, column, &profile->totals).text));
    }
    return word_format("Miss rates: %s", list);
}

TextList page_introduction(const Profile *profile)
{
    Column cycles = {COLUMN_SELF, profile->cycles_event};
    TextList remarks = {0};

    if (profile->command)
        ARRAY_PUSH(remarks, word_format("Command: %s", profile->command->text));
    if (profile->part_count > 1)
        ARRAY_PUSH(remarks, word_format("Sum of %s", word_counted(profile->part_count, "profile")));
    ARRAY_FOR_EACH (description, profile->descriptions)
        ARRAY_PUSH(remarks, (*description)->text);
    if (profile->rates.count)
        ARRAY_PUSH(remarks, rates_remark(profile));
    if (profile->cycles_event) {
        ARRAY_PUSH(remarks, word_format("Estimated cycles: %s",
                                        column_text(profile, cycles, &profile->totals).text));
        ARRAY_PUSH(remarks, word_format("Formula: %s", estimates_formula(profile)));
    }
    if (estimates_caveat(profile))
        ARRAY_PUSH(remarks, estimates_caveat(profile));
    return remarks;
}

// Its inclusive costs, and the lines that libraries' code counts on, could be taken for more.
static bool has_only_inlined_calls(const Profile *profile)
{
    return !profile_has_call_graph(profile) &&
           (profile->has_inlined_frames || profile->hides_library_frames);
}

size_t page_lines_beside_rows(const Profile *profile)
{
    enum { HEADINGS_AND_TOTALS = 4, OMISSIONS = 3 }; // With their blank lines.
    TextList remarks = page_introduction(profile);
    size_t count = remarks.count;

    ARRAY_FREE(remarks);
    return count + HEADINGS_AND_TOTALS + OMISSIONS + profile_has_folded_paths(profile) +
           has_only_inlined_calls(profile);
}

TextList page_omissions(const Page *page)
{
    const Table *table = page->table;
    TextList remarks = {0};

    if (table->is_cut_short)
        ARRAY_PUSH(remarks, word_format("%s not shown; --rows=N shows more, and --threshold=0 all",
                                        word_counted(table->hidden_rows, "smaller row")));
    else if (table->hidden_rows)
        ARRAY_PUSH(remarks,
                   word_format("%s below %g%% not shown; --threshold=0 shows all",
                               word_counted(table->hidden_rows, "row"), table->filter->threshold));
    if (table->has_more_levels)
        ARRAY_PUSH(remarks, word_format("Levels beyond %zu not shown; --depth=all shows all",
                                        table->filter->levels));
    if (table->profile->hides_library_frames && !(page->fields & FIELD_SOURCE))
        ARRAY_PUSH(remarks,
                   "Code from libraries' headers counts where it is used; --inline=all shows it");
    if (has_only_inlined_calls(table->profile) && !(page->fields & (FIELD_SOURCE | FIELD_DEPTH)))
        ARRAY_PUSH(remarks, "A row holds what was inlined there, not what it calls; callcount "
                            "--cache-sim=yes follows calls");
    if (table->profile->has_inlined_frames && profile_has_folded_paths(table->profile) &&
        !(page->fields & FIELD_SOURCE))
        ARRAY_PUSH(remarks,
                   "With folded paths, the inclusive costs of inlined functions are estimates");
    if (table->missing_files)
        ARRAY_PUSH(remarks,
                   word_format(MISSING_SOURCE, word_counted(table->missing_files, "source file")));
    return remarks;
}

void page_write_remark(FILE *out, const Style *style, const char *remark)
{
    fputs(style->format == OUTPUT_MARKDOWN ? "- " : "", out);
    (style->format == OUTPUT_MARKDOWN ? quote_markdown : printable_write)(out, remark);
    fputc('\n', out);
}

void page_write_remarks(FILE *out, const Style *style, TextList remarks)
{
    ARRAY_FOR_EACH (remark, remarks)
        page_write_remark(out, style, *remark);
    ARRAY_FREE(remarks);
}
