// A table in any of the four formats. Name the columns, give the cells row by row, then finish.
//
// Text and Markdown show numbers as people read them, under the headings. CSV and JSON give them
// plain, under the keys. In JSON the sheet is one value, an array with an object for each row; see
// quoting.h for the document around it.
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "cli/output/style.h"

typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Alignment;

typedef struct {
    const char *key, *heading;
    Alignment alignment;
    size_t width;
    bool is_optional, is_left_out;
} SheetColumn;

// For host_free: a form of SUBJECT for ROOM, in which its cell would have to be cut.
typedef char *SheetShortener(const void *context, const void *subject, size_t room);

typedef struct {
    const char *text;
    Colour colour;
    SheetShortener *shorten; // May be NULL.
    const void *context, *subject;
} SheetCell;

// Zeroed but for the first two members at first.
typedef struct {
    FILE *out;
    Style style;
    ARRAY(SheetColumn) columns;
    size_t cell_count;
    Colour next_colour;
    ARRAY(SheetCell) cells; // Only text waits for its widths; the other formats are not kept.
    Arena arena;
} Sheet;

// The sheet copies all text, and makes it safe for its format. In text, the last column is cut to
// the style's width if it is aligned left.
void sheet_column(Sheet *sheet, const char *key, const char *heading, Alignment alignment);

// In text, the column just named gives way if it would leave under ROOM_FOR_NAMES for the last.
void sheet_column_is_optional(Sheet *sheet);

// In text, how to shorten the cell just given. CONTEXT and SUBJECT must outlast the sheet.
void sheet_shorten_with(Sheet *sheet, SheetShortener *shorten, const void *context,
                        const void *subject);

// For the next cell only.
void sheet_colour(Sheet *sheet, Colour colour);

// Each of these gives one cell. A row ends with its last column.
void sheet_text(Sheet *sheet, const char *text);    // NULL is empty, or null.
void sheet_count(Sheet *sheet, uint64_t count);     // "1,200"
void sheet_absent(Sheet *sheet, const char *shown); // Empty in CSV, null in JSON.

// "12.5%", with "%" as the UNIT. A value that is not finite is absent.
void sheet_real(Sheet *sheet, double value, int decimals, const char *unit);

// Any other number. PLAIN must be valid in JSON.
void sheet_number(Sheet *sheet, const char *shown, const char *plain);

// Writes what is left, and frees.
void sheet_finish(Sheet *sheet);
