// Rows of figures from a profile, sorted and cut at a threshold: what every renderer starts from.
#pragma once

#include "cli/render/columns.h"
#include "cli/render/selection.h"

typedef enum {
    ROW_FUNCTION,
    ROW_LINE,   // A line of the function.
    ROW_EDGE,   // The calls of the function by the caller.
    ROW_CALLER, // The function calls that of the row above, at the position if there is one.
    ROW_CALLEE, // The function is called by that of the row above, at the position.
    ROW_THREAD,
    ROW_FILE, // That of the position. It may have a remark as its text.
    ROW_OBJECT,
    ROW_SOURCE,      // A line of the file above, with its text if the file has that line.
    ROW_SOURCE_CALL, // Calls of the function from that line. Their costs stand as self costs.
    ROW_GAP,         // Stands for the functions that a folded path leaves out.
} RowKind;

#define GAP_LABEL "(folded)"

// What the kind has no use for is zero.
typedef struct Row {
    RowKind kind;
    struct Row *parent; // NULL unless the row breaks another down.
    struct Row *anchor; // In a top-down tree: the last row of the path whose function is new to it.
    const Function *function, *caller;
    Position position;
    uint64_t thread;
    const Name *object;
    const char *text;
    Figures figures;
    bool has_source;   // A file whose lines follow.
    bool is_uncounted; // Calls in a profile that does not count them.
    bool is_context;   // A source line without costs.

    size_t depth; // The number of rows above it.
    size_t index; // In Table.rows.
} Row;

// What is worth showing. A zeroed filter lets everything pass.
typedef struct {
    Selection functions;
    double threshold;   // A row needs this percentage of the total...
    ColumnList columns; // ...in one of these, or a row below it does.
    size_t levels;      // Of rows below rows; 0 for any number.
    size_t most_rows;   // 0 for any number.
} Filter;

extern const Filter no_filter;

// Zeroed but for the first two members at first. They must outlive the table.
typedef struct {
    const Profile *profile;
    const Filter *filter;
    ARRAY(Row *) rows;    // A row comes after its parent.
    size_t hidden_rows;   // Below the threshold, not counting the rows below those.
    size_t missing_files; // Of a listing.
    bool has_more_levels;
    bool is_cut_short; // Some hidden rows reach the threshold.
    Arena arena;
} Table;

// False for the calls of a function that has none to count, such as an inlined one.
bool row_has_column(const Row *row, Column column);

// The table keeps a copy of ROW, with zeroed figures if it has none.
Row *table_add(Table *table, Row row);

// For a view of one level, which may have millions of rows: whether ROW is worth adding. If not, it
// counts as hidden.
bool table_wants(Table *table, const Row *row);

// Whether the row's own figures and depth satisfy the filter.
bool table_admits(const Table *table, const Row *row);

// Hides the rows that the filter's threshold and levels rule out.
void table_apply_filter(Table *table);

// Hides the rows beyond the filter's number. Those stay that have the largest share in FIRST_KEY or
// in a self cost. A fifth of the rows is open to the filter's other columns too: a function with no
// cost of its own may lead to the answer, but a deep program has dozens that only pass calls on.
// In a tree, the rows above those that stay do too.
void table_cut_short(Table *table, Column first_key);

// Puts each row directly before those below it, and the largest first among its siblings. Later
// KEYS break ties, then the names do.
void table_sort(Table *table, const ColumnList *keys);

void table_free(Table *table);
