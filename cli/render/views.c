// The views that are not trees of call paths.
#include "cli/render/views.h"

#include <string.h>

#include "cli/profile/packed_lines.h"
#include "cli/profile/threads.h"
#include "cli/support/status.h"

static bool is_selected(const Table *table, const Function *function)
{
    return selection_has(&table->filter->functions, function);
}

static Row row_of(const Function *function)
{
    return (Row){ROW_FUNCTION, .function = function, .figures = function->figures};
}

void view_functions(Table *table)
{
    ARRAY_FOR_EACH (function, table->profile->functions) {
        Row row = row_of(*function);
        if (is_selected(table, *function) && table_wants(table, &row))
            table_add(table, row);
    }
}

// The row that has the same two keys in ROWS, or a new copy of ROW.
static Row *find_or_add(Table *table, Map *rows, uint64_t first, uint64_t second, Row row)
{
    Row *found = map_get(rows, first, second);

    if (!found) {
        found = table_add(table, row);
        map_put(rows, first, second, found);
    }
    return found;
}

typedef struct {
    Table *table;
    Map rows; // By the group's name, and the function if it is one.
} Groups;

static void add_to_group(Groups *groups, const Name *name, Row heading, const Function *function,
                         const uint64_t *self)
{
    Table *table = groups->table;

    if (!is_selected(table, function))
        return;
    Row *group = find_or_add(table, &groups->rows, name->id, 0, heading);
    profile_add_counts(table->profile, group->figures.self, self);
    if (table->filter->levels == 1)
        return;
    Row *member =
        find_or_add(table, &groups->rows, name->id, (uintptr_t)function,
                    (Row){ROW_FUNCTION, group, .function = function, .position = heading.position});
    profile_add_counts(table->profile, member->figures.self, self);
}

static void add_to_file(void *groups, const Line *line)
{
    const Name *file = line->position.file;

    add_to_group(groups, file, (Row){ROW_FILE, .position = {file, 0}}, line->function, line->self);
}

void view_files(Table *table)
{
    Groups groups = {.table = table};

    profile_visit_lines(table->profile, add_to_file, &groups);
    map_free(&groups.rows);
}

void view_objects(Table *table)
{
    Groups groups = {.table = table};

    ARRAY_FOR_EACH (entry, table->profile->functions) {
        const Function *function = *entry;
        add_to_group(&groups, function->object, (Row){ROW_OBJECT, .object = function->object},
                     function, function->figures.self);
    }
    map_free(&groups.rows);
}

// Nothing in a file bounds the figures of its call sites, as the totals bound all others.
static void add_call_site(const Profile *profile, Figures *sums, const Figures *figures)
{
    bool overflows = sums->calls > UINT64_MAX - figures->calls;

    for (size_t event = 0; event < profile->events.count; event++)
        overflows = overflows || sums->inclusive[event] > UINT64_MAX - figures->inclusive[event];
    if (overflows)
        fail("%s: the counts of an edge add up to more than 64 bits hold", profile->source->text);
    profile_add_figures(profile, sums, figures, false);
}

// The sites of an edge are brought together, so that one below the threshold takes no memory.
void view_edges(Table *table)
{
    const Profile *profile = table->profile;
    const CallSite **sites = profile_sorted_sites(profile);
    size_t count = profile->call_sites.count, size = profile->events.count * sizeof(uint64_t);
    Figures sums = {0, host_alloc(size), host_alloc(size)};

    for (size_t i = 0; i < count; i++) {
        if (!is_selected(table, sites[i]->caller) && !is_selected(table, sites[i]->callee))
            continue;
        add_call_site(profile, &sums, &sites[i]->figures);
        if (i + 1 < count && sites[i + 1]->caller == sites[i]->caller &&
            sites[i + 1]->callee == sites[i]->callee)
            continue;
        Row edge = {ROW_EDGE, .function = sites[i]->callee, .caller = sites[i]->caller};
        if (table_wants(table, &(Row){.figures = sums}))
            profile_add_figures(profile, &table_add(table, edge)->figures, &sums, false);
        sums.calls = 0;
        memset(sums.inclusive, 0, size);
    }
    host_free(sums.inclusive);
    host_free(sums.self);
    host_free(sites);
}

static void view_call_sites(Table *table, RowKind kind)
{
    Map rows = {0};

    ARRAY_FOR_EACH (function, table->profile->functions)
        if (is_selected(table, *function))
            map_put(&rows, (*function)->index, 0, table_add(table, row_of(*function)));
    MAP_FOR_EACH (entry, table->profile->call_sites) {
        const CallSite *site = entry->value;
        const Function *subject = kind == ROW_CALLER ? site->callee : site->caller;
        const Function *other = kind == ROW_CALLER ? site->caller : site->callee;
        Row *parent = map_get(&rows, subject->index, 0);
        if (parent)
            table_add(table, (Row){kind, parent, .function = other, .position = site->position,
                                   .figures = site->figures});
    }
    map_free(&rows);
}

void view_callers(Table *table)
{
    view_call_sites(table, ROW_CALLER);
}

void view_callees(Table *table)
{
    view_call_sites(table, ROW_CALLEE);
}

void view_threads(Table *table)
{
    const Profile *profile = table->profile;
    Map rows = {0};

    threads_require(profile, "--by=thread");
    ARRAY_FOR_EACH (path, profile->paths) {
        Row model = {ROW_THREAD, .thread = path->thread};
        Row *thread = find_or_add(table, &rows, path->thread, 0, model);
        if (!thread->text)
            thread->text = threads_label(profile, path->thread);
        profile_add_figures(profile, &thread->figures, &path->figures, path->parent != NO_PATH);
        if (!is_selected(table, path->function))
            continue;
        Row *function = find_or_add(table, &rows, path->thread, (uintptr_t)path->function,
                                    (Row){ROW_FUNCTION, thread, .function = path->function});
        profile_add_figures(profile, &function->figures, &path->figures, path->is_reentry);
    }
    map_free(&rows);
}
