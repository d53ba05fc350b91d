// A table of whole numbers for the page's scripts. It is filled by rows and written by columns, so
// that a script reads only the events that are looked at.
#pragma once

#include <stdio.h>

#include "base/array.h"

typedef ARRAY(char) NumberColumn;

// Zeroed at first.
typedef struct {
    ARRAY(NumberColumn) columns;
    size_t next_column;
} NumberTable;

void number_table_add(NumberTable *table, uint64_t number);
void number_table_end_row(NumberTable *table);

// A JSON list of strings, which is empty if there was no row. In each a space follows every number,
// and zero has no digits. Frees the table.
void number_table_write(FILE *out, NumberTable *table);
