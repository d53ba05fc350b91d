#include "cli/render/page.h"

#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "cli/support/printable.h"

enum { SHARE_WIDTH = sizeof " 100.0%" - 1, GUTTER = 2, INDENT = 2 };

// Without a terminal, a place is left out of a row that would pass this.
enum { PAGE_WIDTH = 100 };

// Or the output of a deep tree would grow with the square of its depth.
enum { MOST_INDENTED_LEVELS = 100 };

typedef struct {
    Column column;
    const char *heading;
    int number_width, share_width;
} Layout;

typedef struct {
    FILE *out;
    const Page *page;
    const Profile *profile;
    ARRAY(Layout) layouts;
    size_t width; // Of all the figures of a row.
} Printer;

// Nobody reads the sum of perf's periods.
static NumberText number_of(const Printer *printer, Column column, const Figures *figures)
{
    if (column_is_sampled(printer->profile, column))
        return (NumberText){""};
    if (column.kind == COLUMN_PER_CALL && figures == &printer->profile->totals)
        return (NumberText){"-"};
    return column_shown(printer->profile, column, figures);
}

static int widest_number(const Printer *printer, Column column)
{
    size_t width = strlen(number_of(printer, column, &printer->profile->totals).text);

    ARRAY_FOR_EACH (row, printer->page->table->rows)
        width = max_u64(width, strlen(number_of(printer, column, &(*row)->figures).text));
    return (int)width;
}

static void lay_out(Printer *printer)
{
    size_t with_shares = ROOM_FOR_NAMES, limit = printer->page->style.width;

    ARRAY_FOR_EACH (column, *printer->page->columns) {
        Layout layout = {*column, column_name(printer->profile, *column),
                         widest_number(printer, *column),
                         column_has_share(*column) ? SHARE_WIDTH : 0};
        with_shares += GUTTER + max_u64(printable_width(layout.heading),
                                        (size_t)layout.number_width + (size_t)layout.share_width);
        ARRAY_PUSH(printer->layouts, layout);
    }
    ARRAY_FOR_EACH (layout, printer->layouts) {
        if (limit && with_shares > limit && !column_is_sampled(printer->profile, layout->column))
            layout->share_width = 0;
        int for_heading = (int)printable_width(layout->heading) - layout->share_width;
        layout->number_width = MAX(layout->number_width, for_heading);
        printer->width += (size_t)(layout->number_width + layout->share_width + GUTTER);
    }
}

// A heading ends above its numbers, or goes on above their shares if it is longer.
static void write_headings(const Printer *printer)
{
    FILE *out = printer->out;

    colour_begin(out, &printer->page->style, COLOUR_BOLD);
    ARRAY_FOR_EACH (layout, printer->layouts) {
        int slack = layout->number_width - (int)printable_width(layout->heading);
        fprintf(out, "%*s", MAX(slack, 0), "");
        printable_write(out, layout->heading);
        fprintf(out, "%*s", layout->share_width + MIN(slack, 0) + GUTTER, "");
    }
    fputs(printer->page->heading, out);
    colour_end(out, &printer->page->style, COLOUR_BOLD);
    fputc('\n', out);
}

// ROW is NULL for the totals.
static void write_figures(const Printer *printer, const Row *row)
{
    const Figures *totals = &printer->profile->totals, *figures = row ? &row->figures : totals;
    const Style *style = &printer->page->style;

    ARRAY_FOR_EACH (layout, printer->layouts) {
        Column column = layout->column;
        NumberText share = {""};
        Colour colour = COLOUR_NONE;
        if (row && !row_has_column(row, column)) {
            fprintf(printer->out, "%*s%*s", layout->number_width, "-", layout->share_width + GUTTER,
                    "");
            continue;
        }
        if (layout->share_width)
            share = text_percentage(column_count(column, figures), column_count(column, totals), 1);
        if (figures != totals && column_has_share(column))
            colour = colour_of_share(column_share(printer->profile, column, figures));
        colour_begin(printer->out, style, colour);
        fprintf(printer->out, "%*s%*s", layout->number_width,
                number_of(printer, column, figures).text, layout->share_width, share.text);
        colour_end(printer->out, style, colour);
        fprintf(printer->out, "%*s", GUTTER, "");
    }
}

static void write_dots(const Printer *printer)
{
    ARRAY_FOR_EACH (layout, printer->layouts)
        fprintf(printer->out, "%*s%*s", layout->number_width, ".", layout->share_width + GUTTER,
                "");
}

// Returns the width that it took.
static size_t write_indentation(FILE *out, const Row *row)
{
    int width = fprintf(out, "%*s", (int)min_u64(row->depth, MOST_INDENTED_LEVELS) * INDENT, "");

    if (row->depth > MOST_INDENTED_LEVELS)
        width += fprintf(out, "[level %zu] ", row->depth + 1);
    return (size_t)MAX(width, 0);
}

static Colour colour_of_label(const Row *row)
{
    if (row->is_context || row->kind == ROW_SOURCE_CALL)
        return COLOUR_FAINT;
    return row->kind == ROW_FILE && row->has_source ? COLOUR_BOLD : COLOUR_NONE;
}

static char *label_within(const Labels *labels, const Row *row, size_t room)
{
    char *label = page_row_label(labels, row, room);

    if (printable_width(label) <= room || row->kind != ROW_FUNCTION)
        return label;
    host_free(label);
    return labels_shortened(labels, row->function, room);
}

static void write_row(const Printer *printer, const Labels *labels, const Row *row)
{
    const Style *style = &printer->page->style;

    if (row->is_context)
        write_dots(printer);
    else
        write_figures(printer, row);

    size_t used = printer->width + write_indentation(printer->out, row);
    char *label = style->width
                      ? label_within(labels, row, style_room(style, used))
                      : page_row_label(labels, row, PAGE_WIDTH - min_u64(used, PAGE_WIDTH));
    colour_begin(printer->out, style, colour_of_label(row));
    printable_write_fitted(printer->out, label, style_room(style, used));
    colour_end(printer->out, style, colour_of_label(row));
    fputc('\n', printer->out);
    host_free(label);
}

// In a listing: between files, and where lines are left out.
static bool needs_blank_line(const Row *above, const Row *row)
{
    if (above->kind != ROW_SOURCE && above->kind != ROW_SOURCE_CALL)
        return false;
    return row->kind == ROW_FILE || row->position.line - above->position.line > 1;
}

void text_table_write(FILE *out, const Page *page)
{
    Printer printer = {out, page, .profile = page->table->profile};
    Labels labels = page_labels(page);

    lay_out(&printer);
    write_headings(&printer);
    write_figures(&printer, NULL);
    fputs(TOTALS_LABEL "\n\n", out);
    ARRAY_FOR_EACH (row, page->table->rows) {
        if (row != page->table->rows.items && needs_blank_line(row[-1], *row))
            fputc('\n', out);
        write_row(&printer, &labels, *row);
    }

    labels_free(&labels);
    ARRAY_FREE(printer.layouts);
}
