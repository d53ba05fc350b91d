// Which columns a table shows and is sorted by, from what the user asked for.
#pragma once

#include "cli/render/columns.h"

typedef struct {
    const char *show, *sort, *rates; // The values of those options, or NULL.
    bool is_for_programs; // They get all columns unless --show is given, and in a fixed order.
} ColumnSettings;

typedef struct {
    ColumnList shown, keys;
    ColumnList weighed; // Against the threshold.
} ColumnChoice;

// ORDER names the view's own first key, or is NULL. Fails on a column that the table cannot have.
ColumnChoice column_choice_of(const Profile *profile, const ColumnSettings *settings, ColumnUse use,
                              const char *order);

// For source lines that follow a table of the columns ABOVE.
ColumnChoice column_choice_for_source(const Profile *profile, const ColumnList *above);

void column_choice_free(ColumnChoice *choice);
