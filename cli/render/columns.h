// The columns that a profile offers, and their names.
#pragma once

#include "base/text.h"
#include "cli/profile/profile.h"

// The cost per call is the inclusive cost divided by the calls.
typedef enum {
    COLUMN_CALLS,
    COLUMN_SELF,
    COLUMN_INCLUSIVE,
    COLUMN_PER_CALL,
    COLUMN_RATE
} ColumnKind;

typedef struct {
    ColumnKind kind;
    size_t event; // Zero for calls. For a rate, its index in Profile.rates.
} Column;

typedef ARRAY(Column) ColumnList;

// Source lines have only self costs, unless their calls are added, and edges have all but those.
typedef enum { FOR_FUNCTIONS, FOR_LINES, FOR_LINES_WITH_CALLS, FOR_EDGES } ColumnUse;

ColumnList columns_offered(const Profile *profile, ColumnUse use);

ColumnList columns_default(const Profile *profile, const ColumnList *offered);

// The first few of those EVENTS that a heap profile has; the very first also as an inclusive cost.
ColumnList columns_of_heap(const Profile *profile, const ColumnList *offered,
                           const HeapEvent *events);

// NAMES is a list with commas. Fails, naming OPTION, on a column that is not OFFERED.
ColumnList columns_parse(const Profile *profile, const ColumnList *offered, const char *option,
                         const char *names);

// The index of COLUMN, or the count if LIST lacks it.
size_t columns_find(const ColumnList *list, Column column);

// These add nothing that the list has already.
void columns_add(ColumnList *list, Column column);
void columns_add_all(ColumnList *list, const ColumnList *more);
void columns_add_all_but_extras(ColumnList *list, const Profile *profile, const ColumnList *more);

// A word. columns_parse accepts it.
const char *column_name(const Profile *profile, Column column);

// Whether it holds the samples that were put beside a simulated profile.
bool column_is_sampled(const Profile *profile, Column column);

// Whether its figures are parts of a total.
bool column_has_share(Column column);

// These two take no rate. For a cost per call, the count is the inclusive cost, and the text is
// "1,234.5", or "-" if there was no call.
uint64_t column_count(Column column, const Figures *figures);
NumberText column_text(const Profile *profile, Column column, const Figures *figures);

// How many digits of its counts are decimals.
unsigned column_decimals(const Profile *profile, Column column);

// Whether its counts are nanoseconds.
bool column_is_time(const Profile *profile, Column column);

// Any COUNT of the column as people read it, with its decimals or its unit.
NumberText column_amount(const Profile *profile, Column column, uint64_t count);

// The same text, or a rate as "1.25%", or "-" if there was no access.
NumberText column_shown(const Profile *profile, Column column, const Figures *figures);

NumberText column_rate_text(double percent); // That of a rate alone.

// The percentage of the total; for a rate, that of its misses. Zero if the total is.
double column_share(const Profile *profile, Column column, const Figures *figures);

int column_compare(const Profile *profile, Column column, const Figures *a, const Figures *b);
