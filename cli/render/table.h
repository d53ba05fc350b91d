// Rows of figures from a profile, sorted and cut at a threshold: what every renderer starts from.
#pragma once

#include "cli/render/columns.h"

typedef struct {
    const Figures *figures;
    const Function *function;
    const Function *caller; // NULL unless the row is an edge.
} Row;

typedef struct {
    const Profile *profile;
    const char *subject; // What a row is: "function".
    ARRAY(Row) rows;
    size_t hidden_rows;
    double threshold;
} Table;

// PROFILE must outlive the table.
Table table_of_functions(const Profile *profile);
Table table_of_edges(const Profile *profile);

// Largest first. Later KEYS break ties, then the names do.
void table_sort(Table *table, const ColumnList *keys);

// Hides the rows that have less than PERCENT of the total in every one of COLUMNS.
void table_apply_threshold(Table *table, const ColumnList *columns, double percent);

void table_free(Table *table);
