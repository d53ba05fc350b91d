// The views that are trees of call paths.
//
// Recursion is collapsed by the rule of docs/formats.md. A row whose function is new to its path is
// an anchor, and until the next anchor all re-entries of a function share one row. So a row's path
// holds exactly the functions that were on the stack.
#include <stdlib.h>

#include "cli/render/views.h"

typedef struct {
    Table *table;
    Map callees;   // By the calling row and the function.
    Map reentries; // By the anchor and the function.
} Tree;

static bool is_on_path(const Row *row, const Function *function)
{
    for (; row; row = row->anchor->parent)
        if (row->anchor->function == function)
            return true;
    return false;
}

// FUNCTION is NULL for a gap. ANCHOR is NULL if the new row is one.
static Row *add_row(Tree *tree, Row *parent, const Function *function, Row *anchor)
{
    Row *row = table_add(tree->table,
                         (Row){function ? ROW_FUNCTION : ROW_GAP, parent, .function = function});

    row->anchor = anchor ? anchor : row;
    return row;
}

static Row *row_of_reentry(Tree *tree, Row *caller, const Function *function)
{
    Row *anchor = caller->anchor;

    if (caller->function == function)
        return caller;
    if (anchor->function == function)
        return anchor;

    Row *row = map_get(&tree->reentries, anchor->index, function->index);
    if (!row) {
        row = add_row(tree, caller, function, anchor);
        map_put(&tree->reentries, anchor->index, function->index, row);
    }
    return row;
}

// The outer call of a path's re-entry may lie above the selected function, and so outside the tree.
static Row *row_of_call(Tree *tree, Row *caller, const Function *function, bool may_be_reentry)
{
    Row *row = map_get(&tree->callees, (uintptr_t)caller, (uintptr_t)function);

    if (!row) {
        row = may_be_reentry && caller && is_on_path(caller, function)
                  ? row_of_reentry(tree, caller, function)
                  : add_row(tree, caller, function, NULL);
        map_put(&tree->callees, (uintptr_t)caller, (uintptr_t)function, row);
    }
    return row;
}

void view_top_down(Table *table)
{
    Tree tree = {.table = table};
    const Profile *profile = table->profile;
    Row **rows_of_paths = host_alloc(profile->paths.count * sizeof(Row *));

    for (size_t i = 0; i < profile->paths.count; i++) {
        const CallPath *path = &profile->paths.items[i];
        Row *caller = path->parent == NO_PATH ? NULL : rows_of_paths[path->parent];
        if (!caller && !selection_has(&table->filter->functions, path->function))
            continue;
        if (caller && path->is_folded)
            caller = row_of_call(&tree, caller, NULL, false);
        rows_of_paths[i] = row_of_call(&tree, caller, path->function, path->is_reentry);
        profile_add_figures(profile, &rows_of_paths[i]->figures, &path->figures, true);
    }
    for (size_t i = table->rows.count; i-- > 0;) {
        const Row *row = table->rows.items[i];
        profile_add_counts(profile, row->figures.inclusive, row->figures.self);
        if (row->parent)
            profile_add_counts(profile, row->parent->figures.inclusive, row->figures.inclusive);
    }
    host_free(rows_of_paths);
    map_free(&tree.callees);
    map_free(&tree.reentries);
}

// A row of the top-down tree, on its way from its own function up to the root.
typedef struct {
    const Row *origin, *reached;
} Climber;

// The climbers that share a row of the bottom-up tree.
typedef struct {
    Row *row;
    Climber *first, *end;
} Party;

typedef ARRAY(Party) Parties;

static int compare_climbers(const void *first, const void *second)
{
    const Climber *a = first, *b = second;

    return compare_u64((uintptr_t)a->reached->function, (uintptr_t)b->reached->function);
}

// Gives PARTY's row a child for each function that its climbers have reached.
static void split(Table *table, Party party, Parties *waiting)
{
    qsort(party.first, (size_t)(party.end - party.first), sizeof(Climber), compare_climbers);
    for (Climber *next = party.first; next < party.end;) {
        const Row *reached = next->reached;
        RowKind kind = party.row && reached->function ? ROW_CALLER : reached->kind;
        Row *row = table_add(table, (Row){kind, party.row, .function = reached->function});
        Party rest = {row, next, next};

        for (; next < party.end && next->reached->function == row->function; next++) {
            const Row *origin = next->origin;
            profile_add_figures(table->profile, &row->figures, &origin->figures,
                                origin->anchor != origin);
            if (next->reached->parent)
                *rest.end++ = (Climber){origin, next->reached->parent};
        }
        // The whole tree can be far larger than the profile, so only what will be shown grows.
        if (table_admits(table, row))
            ARRAY_PUSH(*waiting, rest);
    }
}

void view_bottom_up(Table *table)
{
    Table paths = {.profile = table->profile, .filter = &no_filter};
    Parties waiting = {0};

    view_top_down(&paths);
    Climber *climbers = host_alloc(paths.rows.count * sizeof *climbers), *end = climbers;
    ARRAY_FOR_EACH (row, paths.rows)
        if ((*row)->function && selection_has(&table->filter->functions, (*row)->function))
            *end++ = (Climber){*row, *row};

    ARRAY_PUSH(waiting, (Party){NULL, climbers, end});
    while (waiting.count)
        split(table, waiting.items[--waiting.count], &waiting);

    ARRAY_FREE(waiting);
    host_free(climbers);
    table_free(&paths);
}
