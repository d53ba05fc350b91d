#include "cli/report/shown.h"

#include "cli/render/table.h"

// So many take a browser about a quarter of a second to add up.
enum { MOST_PATHS = 250000 };

static void add_paths(Shown *shown)
{
    for (size_t event = 0; event < shown->named->events.count; event++)
        ARRAY_PUSH(shown->weights, (Column){COLUMN_SELF, event});
    if (!profile_has_inclusive_costs(shown->named))
        return;
    shown->paths = shown->lineup
                       ? path_tree_of_change(shown->lineup, &shown->weights, &shown->labels)
                       : path_tree_of(shown->named, &shown->weights, &shown->labels);
    shown->has_smaller_calls_folded = path_tree_limit(&shown->paths, MOST_PATHS);
}

void shown_open(Shown *shown, const Profile *profile, NameStyle names)
{
    *shown = (Shown){.profiles[AFTER] = profile,
                     .first_side = AFTER,
                     .named = profile,
                     .labels = labels_of(profile, names),
                     .columns = columns_offered(profile, FOR_FUNCTIONS)};
    add_paths(shown);
}

static ColumnList comparable_columns(const Lineup *lineup)
{
    ColumnList offered = columns_offered(&lineup->joint, FOR_FUNCTIONS), list = {0};

    ARRAY_FOR_EACH (column, offered)
        if (column->kind == COLUMN_CALLS ? lineup_counts_calls(lineup)
                                         : column->kind != COLUMN_PER_CALL)
            ARRAY_PUSH(list, *column);
    ARRAY_FREE(offered);
    return list;
}

void shown_open_change(Shown *shown, const Lineup *lineup, NameStyle names)
{
    const Profile *joint = &lineup->joint;
    size_t heap_event = profile_heap_event(joint, lineup_main_heap_event(lineup));

    *shown = (Shown){
        .profiles = {lineup->profiles[BEFORE], lineup->profiles[AFTER]},
        .lineup = lineup,
        .named = joint,
        .labels = labels_of(joint, names),
        .columns = comparable_columns(lineup),
        .changes = {lineup, BY_FUNCTION, &shown->columns, .selection = &no_filter.functions},
        .change_of = host_alloc(joint->functions.count * sizeof(Change *)),
    };
    if (shown_is_heap(shown) && heap_event != NO_EVENT)
        shown->main_event = heap_event;
    changes_collect(&shown->changes);
    ARRAY_FOR_EACH (row, shown->changes.rows)
        shown->change_of[(*row)->subject.function->index] = *row;
    add_paths(shown);
}

void shown_close(Shown *shown)
{
    path_tree_free(&shown->paths);
    changes_free(&shown->changes);
    host_free(shown->change_of);
    ARRAY_FREE(shown->weights);
    ARRAY_FREE(shown->columns);
    labels_free(&shown->labels);
}

const Function *shown_function(const Shown *shown, Side side, const Function *function)
{
    return shown->lineup ? lineup_joint(shown->lineup, side, function) : function;
}

size_t shown_event(const Shown *shown, Side side, size_t event)
{
    return shown->lineup ? shown->lineup->events[side].items[event] : event;
}

static const Figures *figures_of(const Shown *shown, const Function *function)
{
    return function ? &function->figures : &shown->named->totals;
}

static const Change *change_of(const Shown *shown, const Function *function)
{
    return function ? shown->change_of[function->index] : shown->changes.totals;
}

uint64_t shown_count(const Shown *shown, Side side, const Function *function, size_t column)
{
    if (!shown->lineup)
        return column_count(shown->columns.items[column], figures_of(shown, function));
    return change_of(shown, function)->counts[column][side];
}

NumberText shown_rate(const Shown *shown, Side side, const Function *function, size_t column)
{
    if (!shown->lineup)
        return column_shown(shown->named, shown->columns.items[column],
                            figures_of(shown, function));
    return column_rate_text(
        changes_rate(&shown->changes, change_of(shown, function), column, side));
}

bool shown_is_heap(const Shown *shown)
{
    return profile_is_heap(shown->profiles[AFTER]);
}
