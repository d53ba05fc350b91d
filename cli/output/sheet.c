#include "cli/output/sheet.h"

#include <float.h>
#include <math.h>

#include "base/text.h"
#include "cli/output/quoting.h"
#include "cli/support/printable.h"

enum { GUTTER = 2 };

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_ABSENT } CellKind;

void sheet_column(Sheet *sheet, const char *key, const char *heading, Alignment alignment)
{
    ARRAY_PUSH(sheet->columns,
               (SheetColumn){arena_text(&sheet->arena, key), arena_text(&sheet->arena, heading),
                             alignment, .width = printable_width(heading)});
}

void sheet_column_is_optional(Sheet *sheet)
{
    sheet->columns.items[sheet->columns.count - 1].is_optional = true;
}

void sheet_shorten_with(Sheet *sheet, SheetShortener *shorten, const void *context,
                        const void *subject)
{
    if (sheet->style.format != OUTPUT_TEXT)
        return;

    SheetCell *cell = &sheet->cells.items[sheet->cells.count - 1];
    *cell = (SheetCell){cell->text, cell->colour, shorten, context, subject};
}

void sheet_colour(Sheet *sheet, Colour colour)
{
    sheet->next_colour = colour;
}

static void write_opening(const Sheet *sheet)
{
    FILE *out = sheet->out;

    if (sheet->style.format == OUTPUT_JSON) {
        fputc('[', out);
    } else if (sheet->style.format == OUTPUT_CSV) {
        ARRAY_FOR_EACH (column, sheet->columns) {
            fputs(column == sheet->columns.items ? "" : ",", out);
            quote_csv(out, column->key);
        }
        fputc('\n', out);
    } else if (sheet->style.format == OUTPUT_MARKDOWN) {
        ARRAY_FOR_EACH (column, sheet->columns) {
            fputs("| ", out);
            quote_markdown(out, column->heading);
            fputc(' ', out);
        }
        fputs("|\n", out);
        ARRAY_FOR_EACH (column, sheet->columns)
            fputs(column->alignment == ALIGN_RIGHT ? "|--:" : "|---", out);
        fputs("|\n", out);
    }
}

static void write_csv_cell(FILE *out, CellKind kind, const char *plain, bool is_last)
{
    if (kind == CELL_TEXT)
        quote_csv(out, plain);
    else if (kind == CELL_NUMBER)
        fputs(plain, out);
    fputc(is_last ? '\n' : ',', out);
}

static void write_json_cell(const Sheet *sheet, size_t column, CellKind kind, const char *plain)
{
    FILE *out = sheet->out;

    if (column)
        fputs(", ", out);
    else
        fputs(sheet->cell_count ? ",\n    {" : "\n    {", out);
    quote_json(out, sheet->columns.items[column].key);
    fputs(": ", out);
    if (kind == CELL_NUMBER)
        fputs(plain, out);
    else
        quote_json(out, plain);
    if (column + 1 == sheet->columns.count)
        fputc('}', out);
}

// Markdown drops the spaces that indent a cell.
static void write_markdown_cell(FILE *out, const char *shown, bool is_last)
{
    fputs("| ", out);
    for (; *shown == ' '; shown++)
        fputs("&nbsp;", out);
    quote_markdown(out, shown);
    fputs(is_last ? " |\n" : " ", out);
}

static void add_cell(Sheet *sheet, CellKind kind, const char *shown, const char *plain)
{
    size_t index = sheet->cell_count % sheet->columns.count;
    SheetColumn *column = &sheet->columns.items[index];
    bool is_last = index + 1 == sheet->columns.count;

    if (!sheet->cell_count)
        write_opening(sheet);
    switch (sheet->style.format) {
    case OUTPUT_TEXT:
        column->width = max_u64(column->width, printable_width(shown));
        ARRAY_PUSH(sheet->cells,
                   (SheetCell){arena_text(&sheet->arena, shown), .colour = sheet->next_colour});
        break;
    case OUTPUT_CSV:
        write_csv_cell(sheet->out, kind, plain, is_last);
        break;
    case OUTPUT_JSON:
        write_json_cell(sheet, index, kind, plain);
        break;
    case OUTPUT_MARKDOWN:
        write_markdown_cell(sheet->out, shown, is_last);
        break;
    }
    sheet->cell_count++;
    sheet->next_colour = COLOUR_NONE;
}

void sheet_text(Sheet *sheet, const char *text)
{
    add_cell(sheet, text ? CELL_TEXT : CELL_ABSENT, text ? text : "", text);
}

void sheet_absent(Sheet *sheet, const char *shown)
{
    add_cell(sheet, CELL_ABSENT, shown, NULL);
}

void sheet_number(Sheet *sheet, const char *shown, const char *plain)
{
    add_cell(sheet, CELL_NUMBER, shown, plain);
}

void sheet_count(Sheet *sheet, uint64_t count)
{
    sheet_number(sheet, text_grouped(count).text, text_decimal(count).text);
}

void sheet_real(Sheet *sheet, double value, int decimals, const char *unit)
{
    char plain[DBL_MAX_10_EXP + 2 * DBL_DIG];

    if (!isfinite(value)) {
        sheet_absent(sheet, "-");
        return;
    }
    snprintf(plain, sizeof plain, "%.*f", decimals, value);
    char *shown = text_join(plain, unit, NULL);
    sheet_number(sheet, shown, plain);
    host_free(shown);
}

static void leave_out_columns(Sheet *sheet)
{
    size_t needed = ROOM_FOR_NAMES;

    for (size_t i = 0; i + 1 < sheet->columns.count; i++)
        needed += sheet->columns.items[i].width + GUTTER;
    ARRAY_FOR_EACH (column, sheet->columns)
        column->is_left_out =
            column->is_optional && sheet->style.width && needed > sheet->style.width;
}

static void write_within(FILE *out, const SheetCell *cell, size_t room)
{
    bool is_too_wide = cell->shorten && printable_width(cell->text) > room;
    char *shorter = is_too_wide ? cell->shorten(cell->context, cell->subject, room) : NULL;

    printable_write_fitted(out, shorter ? shorter : cell->text, room);
    host_free(shorter);
}

// Spaces are owed, not written, until text follows them, so that no line ends in any.
static void write_text_row(const Sheet *sheet, const SheetCell *cells)
{
    size_t owed = 0, start = 0;

    for (size_t i = 0; i < sheet->columns.count; i++) {
        const SheetColumn *column = &sheet->columns.items[i];
        if (column->is_left_out)
            continue;
        SheetCell cell = cells ? cells[i] : (SheetCell){column->heading, .colour = COLOUR_BOLD};
        size_t slack = column->width - printable_width(cell.text);
        bool is_left = column->alignment == ALIGN_LEFT;
        bool may_be_cut = is_left && i + 1 == sheet->columns.count;
        size_t room = may_be_cut ? style_room(&sheet->style, start) : SIZE_MAX;

        owed += is_left ? 0 : slack;
        if (*cell.text) {
            fprintf(sheet->out, "%*s", (int)owed, "");
            colour_begin(sheet->out, &sheet->style, cell.colour);
            write_within(sheet->out, &cell, room);
            colour_end(sheet->out, &sheet->style, cell.colour);
            owed = 0;
        }
        owed += (is_left ? slack : 0) + GUTTER;
        start += column->width + GUTTER;
    }
    fputc('\n', sheet->out);
}

void sheet_finish(Sheet *sheet)
{
    if (!sheet->cell_count)
        write_opening(sheet);
    if (sheet->style.format == OUTPUT_JSON)
        fputs(sheet->cell_count ? "\n  ]" : "]", sheet->out);
    leave_out_columns(sheet);
    if (sheet->style.format == OUTPUT_TEXT)
        write_text_row(sheet, NULL);
    for (size_t i = 0; i < sheet->cells.count; i += sheet->columns.count)
        write_text_row(sheet, &sheet->cells.items[i]);
    ARRAY_FREE(sheet->cells);
    ARRAY_FREE(sheet->columns);
    arena_free(&sheet->arena);
}
