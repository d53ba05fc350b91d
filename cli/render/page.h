// A table, and all that decides how it is written.
#pragma once

#include "cli/output/style.h"
#include "cli/render/labels.h"
#include "cli/render/table.h"

// What says, in CSV and JSON, whose figures a row has.
typedef enum {
    FIELD_DEPTH = 1 << 0,
    FIELD_THREAD = 1 << 1,
    FIELD_CALLER = 1 << 2,
    FIELD_FUNCTION = 1 << 3,
    FIELD_FILE = 1 << 4, // The row's own if it has a position, or else its function's.
    FIELD_LINE = 1 << 5,
    FIELD_OBJECT = 1 << 6,
    FIELD_CALL_SITE = 1 << 7,
    FIELD_SOURCE = 1 << 8,
    FIELDS_OF_FUNCTION = FIELD_FUNCTION | FIELD_FILE | FIELD_OBJECT,
} Field;

typedef struct {
    const Table *table;
    const ColumnList *columns;
    const char *heading; // Above the labels of the rows.
    unsigned fields;
    NameStyle names;
    Style style;
} Page;

#define TOTALS_LABEL "PROGRAM TOTALS"
#define MISSING_SOURCE "%s not found; say where with -I or --path-map"

// For the functions of the page's rows.
Labels page_labels(const Page *page);

// For host_free, without indentation. A function's place gives way if ROOM is too little for it.
char *page_row_label(const Labels *labels, const Row *row, size_t room);

// What was run, and the rates and cycles of the whole program.
TextList page_introduction(const Profile *profile);

// How many lines a page of text has at most beside its rows.
size_t page_lines_beside_rows(const Profile *profile);

// What the page leaves out.
TextList page_omissions(const Page *page);

// As lines of text or items of a list in Markdown. The second frees the list.
void page_write_remark(FILE *out, const Style *style, const char *remark);
void page_write_remarks(FILE *out, const Style *style, TextList remarks);

// The program's totals, then the rows: as aligned text, and as a table in Markdown.
void text_table_write(FILE *out, const Page *page);
void markdown_table_write(FILE *out, const Page *page);
