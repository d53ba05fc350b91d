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

// For host_free: "1 row" or "2 rows", then the REST.
static char *counted(uint64_t count, const char *noun, const char *rest)
{
    return text_join(text_grouped(count).text, " ", noun, count == 1 ? "" : "s", rest, NULL);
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
    char *calls =
        joined(text_join(NO_NUMBER, NULL), "-> ", counted(row->figures.calls, "call", ""));

    return joined(calls, " of ", labels_function(labels, row->function, true));
}

char *page_row_label(const Labels *labels, const Row *row, size_t room)
{
    switch (row->kind) {
    case ROW_FUNCTION:
        return fitted_label(labels, row->function, room);
    case ROW_LINE:
        return joined(labels_position(labels, row->position), " in ",
                      labels_function(labels, row->function, true));
    case ROW_EDGE:
        return joined(labels_function(labels, row->caller, true), " -> ",
                      labels_function(labels, row->function, true));
    case ROW_CALLER:
    case ROW_CALLEE:
        return call_label(labels, row);
    case ROW_THREAD:
        return text_join("thread ", text_decimal(row->thread).text, NULL);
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

static char *rates_remark(const Profile *profile)
{
    char *text = text_join("Miss rates:", NULL);

    ARRAY_FOR_EACH (rate, profile->rates) {
        Column column = {COLUMN_RATE, (size_t)(rate - profile->rates.items)};
        char *name = text_join(rate->name, NULL);
        *strchrnul(name, '-') = '\0';
        text = joined(text, column.event ? ", " : " ", name);
        text = joined(text, " ",
                      text_join(column_shown(profile, column, &profile->totals).text, NULL));
    }
    return text;
}

Remarks page_introduction(const Profile *profile)
{
    Remarks remarks = {0};

    if (profile->command)
        ARRAY_PUSH(remarks, text_join("Command: ", profile->command->text, NULL));
    if (profile->part_count > 1)
        ARRAY_PUSH(remarks,
                   text_join("Sum of ", text_grouped(profile->part_count).text, " profiles", NULL));
    ARRAY_FOR_EACH (description, profile->descriptions)
        ARRAY_PUSH(remarks, text_join((*description)->text, NULL));
    if (profile->rates.count)
        ARRAY_PUSH(remarks, rates_remark(profile));
    if (profile->cycles_event) {
        ARRAY_PUSH(remarks,
                   text_join("Estimated cycles: ",
                             column_text(profile, (Column){COLUMN_SELF, profile->cycles_event},
                                         &profile->totals)
                                 .text,
                             NULL));
        ARRAY_PUSH(remarks, joined(text_join("Formula:", NULL), " ", estimates_formula(profile)));
    }
    return remarks;
}

Remarks page_omissions(const Page *page)
{
    const Table *table = page->table;
    Remarks remarks = {0};
    char below[sizeof(NumberText) + sizeof " below % not shown; --threshold=0 shows all"];

    snprintf(below, sizeof below, " below %g%% not shown; --threshold=0 shows all",
             table->filter->threshold);
    if (table->hidden_rows)
        ARRAY_PUSH(remarks, counted(table->hidden_rows, "row", below));
    if (table->has_more_levels)
        ARRAY_PUSH(remarks, text_join("Levels beyond ", text_decimal(table->filter->levels).text,
                                      " not shown; --depth=all shows all", NULL));
    if (table->missing_files)
        ARRAY_PUSH(remarks, counted(table->missing_files, "source file",
                                    " not found; say where with -I or --path-map"));
    return remarks;
}

void page_write_remarks(FILE *out, const Style *style, Remarks remarks)
{
    ARRAY_FOR_EACH (remark, remarks) {
        if (style->format == OUTPUT_MARKDOWN) {
            fputs("- ", out);
            quote_markdown(out, *remark);
        } else {
            printable_write(out, *remark);
        }
        fputc('\n', out);
        host_free(*remark);
    }
    ARRAY_FREE(remarks);
}
