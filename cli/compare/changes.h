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
    uint64_t counts[][SIDES]; // For each column.
} Change;

// Zeroed but for the first four members at first. They must outlive it.
typedef struct {
    const Lineup *lineup;
    Grouping grouping;
    const ColumnList *columns;  // Of the joint profile: calls, self and inclusive costs.
    const Selection *selection; // Of its functions.

    Change *totals;
    ARRAY(Change *) rows;
    size_t hidden_count; // Of rows that changed by less than the threshold.
    Map by_subject;
    Arena arena;
} Changes;

// Files and lines take profiles with lines.
void changes_collect(Changes *changes);

// Keeps the rows that changed, by THRESHOLD percent of the larger total in one of the first
// KEY_COUNT columns. Puts the largest change first; later columns break ties.
void changes_rank(Changes *changes, double threshold, size_t key_count);

void changes_free(Changes *changes);
