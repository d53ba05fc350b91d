#include "cli/render/text_table.h"

#include <string.h>
#include <sys/param.h>

#include "base/text.h"
#include "cli/render/labels.h"
#include "cli/render/printable.h"

enum { SHARE_WIDTH = sizeof " 100.0%" - 1, GUTTER = 2, INDENT = 2, PAGE_WIDTH = 100 };

typedef struct {
    Column column;
    char *heading;
    int number_width, share_width;
} Layout;

typedef ARRAY(Layout) Layouts;

static int width_of(Column column, const Figures *figures)
{
    return (int)strlen(column_text(column, figures).text);
}

static Layouts lay_out(const Table *table, const ColumnList *columns)
{
    Layouts layouts = {0};

    ARRAY_FOR_EACH (column, *columns) {
        char *heading = column_name(table->profile, *column);
        int share_width = column->kind == COLUMN_PER_CALL ? 0 : SHARE_WIDTH;
        int width = MAX((int)strlen(heading) - share_width,
                        share_width ? width_of(*column, &table->profile->totals) : 0);
        ARRAY_FOR_EACH (row, table->rows) {
            int row_width = width_of(*column, &(*row)->figures);
            width = MAX(width, row_width);
        }
        ARRAY_PUSH(layouts, (Layout){*column, heading, width, share_width});
    }
    return layouts;
}

static void write_line(FILE *out, const char *heading, const Name *text)
{
    fputs(heading, out);
    printable_write(out, text->text);
    fputc('\n', out);
}

static void write_origin(FILE *out, const Profile *profile)
{
    if (profile->command)
        write_line(out, "Command: ", profile->command);
    if (profile->part_count > 1)
        fprintf(out, "Sum of %s profiles\n", text_grouped(profile->part_count).text);
    ARRAY_FOR_EACH (description, profile->descriptions)
        write_line(out, "", *description);
    fputc('\n', out);
}

// A heading ends above its numbers, or goes on above their shares if it is longer.
static void write_headings(FILE *out, const Layouts *layouts, const char *last)
{
    ARRAY_FOR_EACH (layout, *layouts) {
        int slack = layout->number_width - (int)strlen(layout->heading);
        fprintf(out, "%*s", MAX(slack, 0), "");
        printable_write(out, layout->heading);
        fprintf(out, "%*s", layout->share_width + MIN(slack, 0) + GUTTER, "");
    }
    fprintf(out, "%s\n", last);
}

// Returns the width that it took.
static int write_figures(FILE *out, const Layouts *layouts, const Figures *figures,
                         const Figures *totals)
{
    int width = 0;

    ARRAY_FOR_EACH (layout, *layouts) {
        Column column = layout->column;
        NumberText number = column_text(column, figures), share = {""};
        if (layout->share_width)
            share = text_percentage(column_count(column, figures), column_count(column, totals), 1);
        else if (figures == totals)
            number = (NumberText){"-"};
        width += fprintf(out, "%*s%*s%*s", layout->number_width, number.text, layout->share_width,
                         share.text, GUTTER, "");
    }
    return width;
}

// Takes over TEXT.
static void write_part(FILE *out, const char *lead, char *text)
{
    fputs(lead, out);
    printable_write(out, text);
    host_free(text);
}

// The place gives way where the line has no ROOM for it, unless the name needs it.
static char *fitted_label(const Labels *labels, const Function *function, int room)
{
    const char *place = labels_place(labels, function);
    bool fits =
        place && (int)(strlen(function->name->text) + strlen(" ()") + strlen(place)) <= room;

    return labels_function(labels, function, !fits);
}

static void write_label(FILE *out, const Labels *labels, const Row *row, int room)
{
    switch (row->kind) {
    case ROW_FUNCTION:
        write_part(out, "", fitted_label(labels, row->function, room));
        break;
    case ROW_LINE:
        write_part(out, "", labels_position(labels, row->position));
        write_part(out, " in ", labels_function(labels, row->function, true));
        break;
    case ROW_EDGE:
        write_part(out, "", labels_function(labels, row->caller, true));
        write_part(out, " -> ", labels_function(labels, row->function, true));
        break;
    case ROW_CALLER:
    case ROW_CALLEE:
        write_part(out, row->kind == ROW_CALLER ? "<- " : "-> ",
                   labels_function(labels, row->function, true));
        if (row->position.line)
            write_part(out, " at ", labels_position(labels, row->position));
        break;
    case ROW_THREAD:
        fprintf(out, "thread %s", text_decimal(row->thread).text);
        break;
    case ROW_GAP:
        fputs(GAP_LABEL, out);
        break;
    }
}

static void write_omissions(FILE *out, const Table *table)
{
    if (table->hidden_rows || table->has_more_levels)
        fputc('\n', out);
    if (table->hidden_rows)
        fprintf(out, "%s row%s below %g%% not shown; --threshold=0 shows all\n",
                text_grouped(table->hidden_rows).text, table->hidden_rows == 1 ? "" : "s",
                table->filter->threshold);
    if (table->has_more_levels)
        fprintf(out, "Levels beyond %zu not shown; --depth=all shows all\n", table->filter->levels);
}

void text_table_write(FILE *out, const Table *table, const ColumnList *columns, const char *heading)
{
    const Figures *totals = &table->profile->totals;
    Layouts layouts = lay_out(table, columns);
    Labels labels = labels_of(table->profile);

    write_origin(out, table->profile);
    write_headings(out, &layouts, heading);
    write_figures(out, &layouts, totals, totals);
    fputs("PROGRAM TOTALS\n\n", out);
    ARRAY_FOR_EACH (row, table->rows) {
        int width = write_figures(out, &layouts, &(*row)->figures, totals);
        width += fprintf(out, "%*s", (int)(*row)->depth * INDENT, "");
        write_label(out, &labels, *row, PAGE_WIDTH - width);
        fputc('\n', out);
    }
    write_omissions(out, table);

    labels_free(&labels);
    ARRAY_FOR_EACH (layout, layouts)
        host_free(layout->heading);
    ARRAY_FREE(layouts);
}
