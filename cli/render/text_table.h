// A table as aligned text: what was run, the program's totals, then the rows.
#pragma once

#include <stdio.h>

#include "cli/render/table.h"

// HEADING goes above the labels of the rows.
void text_table_write(FILE *out, const Table *table, const ColumnList *columns,
                      const char *heading);
