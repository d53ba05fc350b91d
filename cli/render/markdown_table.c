#include "cli/render/page.h"

#include <string.h>

#include "cli/output/sheet.h"

enum { INDENT = 2, MOST_INDENTED_LEVELS = 40 };

static void add_figure(Sheet *sheet, const Profile *profile, Column column, const Figures *figures)
{
    NumberText number = column_shown(profile, column, figures);

    if (!column_has_share(column)) {
        bool is_meaningless = column.kind == COLUMN_PER_CALL && figures == &profile->totals;
        sheet_text(sheet, is_meaningless ? "-" : number.text);
        return;
    }
    NumberText share =
        text_percentage(column_count(column, figures), column_count(column, &profile->totals), 1);
    char *both = text_join(number.text, " (", share.text, ")", NULL);
    sheet_text(sheet, column_is_sampled(profile, column) ? share.text : both);
    host_free(both);
}

static void add_row(Sheet *sheet, const Page *page, const Labels *labels, const Row *row)
{
    char indentation[MOST_INDENTED_LEVELS * INDENT + 1] = "";
    char *label = page_row_label(labels, row, SIZE_MAX);

    ARRAY_FOR_EACH (column, *page->columns) {
        if (row->is_context)
            sheet_text(sheet, NULL);
        else if (!row_has_column(row, *column))
            sheet_text(sheet, "-");
        else
            add_figure(sheet, page->table->profile, *column, &row->figures);
    }
    memset(indentation, ' ', min_u64(row->depth, MOST_INDENTED_LEVELS) * INDENT);
    char *indented = text_join(indentation, label, NULL);
    sheet_text(sheet, indented);
    host_free(indented);
    host_free(label);
}

void markdown_table_write(FILE *out, const Page *page)
{
    const Profile *profile = page->table->profile;
    Sheet sheet = {out, .style = page->style};
    Labels labels = page_labels(page);

    ARRAY_FOR_EACH (column, *page->columns)
        sheet_column(&sheet, "", column_name(profile, *column), ALIGN_RIGHT);
    sheet_column(&sheet, page->heading, page->heading, ALIGN_LEFT);
    ARRAY_FOR_EACH (column, *page->columns)
        add_figure(&sheet, profile, *column, &profile->totals);
    sheet_text(&sheet, TOTALS_LABEL);
    ARRAY_FOR_EACH (row, page->table->rows)
        add_row(&sheet, page, &labels, *row);
    sheet_finish(&sheet);
    labels_free(&labels);
}
