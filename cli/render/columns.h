// The columns that a profile offers, and their names.
#pragma once

#include "cli/profile/profile.h"

typedef struct {
    enum { COLUMN_CALLS, COLUMN_SELF, COLUMN_INCLUSIVE } kind;
    size_t event; // Zero for calls.
} Column;

typedef ARRAY(Column) ColumnList;

// Edges have no self costs.
ColumnList columns_offered(const Profile *profile, bool for_edges);

ColumnList columns_default(const Profile *profile, const ColumnList *offered);

// NAMES is a list with commas. Fails, naming OPTION, on a column that is not OFFERED.
ColumnList columns_parse(const Profile *profile, const ColumnList *offered, const char *option,
                         const char *names);

// Does nothing if the list has it already.
void columns_add(ColumnList *list, Column column);

// For host_free. columns_parse accepts it.
char *column_name(const Profile *profile, Column column);

uint64_t column_value(Column column, const Figures *figures);
