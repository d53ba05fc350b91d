#include "cli/render/text_table.h"

#include <string.h>

#include "base/text.h"
#include "cli/render/labels.h"
#include "cli/render/printable.h"

enum { SHARE_WIDTH = sizeof "100.0%" - 1 };

typedef struct {
    Column column;
    char *heading;
    uint64_t total;
    int width; // No figure is wider than the total.
} Layout;

typedef ARRAY(Layout) Layouts;

static Layouts lay_out(const Profile *profile, const ColumnList *columns)
{
    Layouts layouts = {0};

    ARRAY_FOR_EACH (column, *columns) {
        char *heading = column_name(profile, *column);
        uint64_t total = column_value(*column, &profile->totals);
        int width = (int)max_u64(strlen(heading), strlen(text_grouped(total).text));
        ARRAY_PUSH(layouts, (Layout){*column, heading, total, width});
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

static void write_headings(FILE *out, const Layouts *layouts, const char *subject)
{
    ARRAY_FOR_EACH (layout, *layouts) {
        fprintf(out, "%*s", layout->width - (int)strlen(layout->heading), "");
        printable_write(out, layout->heading);
        fprintf(out, " %*s  ", SHARE_WIDTH, "");
    }
    fprintf(out, "%s\n", subject);
}

static void write_figures(FILE *out, const Layouts *layouts, const Figures *figures)
{
    ARRAY_FOR_EACH (layout, *layouts) {
        uint64_t value = column_value(layout->column, figures);
        fprintf(out, "%*s %*s  ", layout->width, text_grouped(value).text, SHARE_WIDTH,
                text_percentage(value, layout->total, 1).text);
    }
}

// An edge has two names to fit on its line, so it gives a place only where a name is not enough.
static void write_function(FILE *out, const Labels *labels, const Function *function, bool brief)
{
    const char *place = labels_place(labels, function);

    printable_write(out, function->name->text);
    if (!place || (brief && !labels_has_namesake(labels, function)))
        return;
    fputs(" (", out);
    printable_write(out, place);
    fputc(')', out);
}

void text_table_write(FILE *out, const Table *table, const ColumnList *columns)
{
    Layouts layouts = lay_out(table->profile, columns);
    Labels labels = labels_of(table->profile);

    write_origin(out, table->profile);
    write_headings(out, &layouts, table->subject);
    write_figures(out, &layouts, &table->profile->totals);
    fputs("PROGRAM TOTALS\n\n", out);
    ARRAY_FOR_EACH (row, table->rows) {
        write_figures(out, &layouts, row->figures);
        if (row->caller) {
            write_function(out, &labels, row->caller, true);
            fputs(" -> ", out);
        }
        write_function(out, &labels, row->function, row->caller != NULL);
        fputc('\n', out);
    }
    if (table->hidden_rows)
        fprintf(out, "\n%s %s%s below %g%% not shown; --threshold=0 shows all\n",
                text_grouped(table->hidden_rows).text, table->subject,
                table->hidden_rows == 1 ? "" : "s", table->threshold);

    labels_free(&labels);
    ARRAY_FOR_EACH (layout, layouts)
        host_free(layout->heading);
    ARRAY_FREE(layouts);
}
