// The rows of a comparison: what each function, file, object, line or edge cost before and after.
#pragma once

#include "cli/compare/lineup.h"
#include "cli/render/columns.h"
#include "cli/render/selection.h"

typedef enum { BY_FUNCTION, BY_FILE, BY_OBJECT, BY_LINE, BY_EDGE } Grouping;

// The functions and the names are joint ones. What the grouping has no use for is zero.
typedef struct {
    const Function *function, *caller;
    const Name *place; // The file, also of a line, or the object.
    uint32_t line;
} Subject;

typedef struct {
    Subject subject;
    bool is_in[SIDES];
    uint64_t counts[]
                   [SIDES]; // For each column; a rate's misses. Then, for each, a rate's accesses.
} Change;

// Zeroed but for the first four members at first. They must outlive it.
typedef struct {
    const Lineup *lineup;
    Grouping grouping;
    const ColumnList *columns;  // Of the joint profile: any but costs per call.
    const Selection *selection; // Of its functions.

    Change *totals;
    ARRAY(Change *) rows;
    size_t hidden_count; // Of rows that changed by less than the threshold.
    bool is_cut_short;   // Or that were beyond the number of rows.
    Map by_subject;
    Arena arena;
} Changes;

// Files and lines take profiles with lines.
void changes_collect(Changes *changes);

// The percentage of a COLUMN that is a rate. Not a number if there was no access.
double changes_rate(const Changes *changes, const Change *change, size_t column, Side side);

// Keeps the rows that changed, by THRESHOLD percent of the larger total in one of the first
// KEY_COUNT columns. Puts the largest change first; later columns break ties. A rate passes the
// threshold by its misses. MOST_ROWS may be 0 for all.
void changes_rank(Changes *changes, double threshold, size_t key_count, size_t most_rows);

// Entering a piece that the compiler split off is no call in the source.
bool changes_enters_piece(const Lineup *lineup, Side side, const CallSite *site);

void changes_free(Changes *changes);
