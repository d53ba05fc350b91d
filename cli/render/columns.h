// The columns that a profile offers, and their names.
#pragma once

#include "base/text.h"
#include "cli/profile/profile.h"

// The cost per call is the inclusive cost divided by the calls.
typedef enum { COLUMN_CALLS, COLUMN_SELF, COLUMN_INCLUSIVE, COLUMN_PER_CALL } ColumnKind;

typedef struct {
    ColumnKind kind;
    size_t event; // Zero for calls.
} Column;

typedef ARRAY(Column) ColumnList;

// Source lines have only self costs, and edges have all but those.
typedef enum { FOR_FUNCTIONS, FOR_LINES, FOR_EDGES } ColumnUse;

ColumnList columns_offered(const Profile *profile, ColumnUse use);

ColumnList columns_default(const Profile *profile, const ColumnList *offered);

// NAMES is a list with commas. Fails, naming OPTION, on a column that is not OFFERED.
ColumnList columns_parse(const Profile *profile, const ColumnList *offered, const char *option,
                         const char *names);

// Does nothing if the list has it already.
void columns_add(ColumnList *list, Column column);

// For host_free. columns_parse accepts it.
char *column_name(const Profile *profile, Column column);

// For a cost per call, the inclusive cost.
uint64_t column_count(Column column, const Figures *figures);

int column_compare(Column column, const Figures *a, const Figures *b);

// "1,234", or for a cost per call "1,234.5", and "-" if there was no call.
NumberText column_text(Column column, const Figures *figures);
