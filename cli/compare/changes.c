#include "cli/compare/changes.h"

#include <math.h>
#include <stdlib.h>

#include "cli/compare/change_text.h"
#include "cli/names/function_names.h"
#include "cli/profile/inclusive.h"
#include "cli/profile/packed_lines.h"
#include "cli/support/status.h"

// One of the two profiles, while its figures go into the rows.
typedef struct {
    Changes *changes;
    Side side;
    const Profile *profile;
} Source;

static Function *joint_of(const Source *source, const Function *function)
{
    return lineup_joint(source->changes->lineup, source->side, function);
}

static bool is_selected(const Source *source, const Function *function)
{
    return selection_has(source->changes->selection, joint_of(source, function));
}

static size_t row_size(const Changes *changes)
{
    return sizeof(Change) + 2 * changes->columns->count * sizeof(uint64_t[SIDES]);
}

static Change *row_of(const Source *source, Subject subject)
{
    Changes *changes = source->changes;
    uint64_t functions = (subject.caller ? subject.caller->index << 32 : 0) |
                         (subject.function ? subject.function->index : 0);
    uint64_t place = (subject.place ? (uint64_t)subject.place->id << 32 : 0) | subject.line;
    Change *row =
        map_obtain(&changes->by_subject, functions, place, &changes->arena, row_size(changes));

    if (!row->is_in[BEFORE] && !row->is_in[AFTER]) {
        row->subject = subject;
        ARRAY_PUSH(changes->rows, row);
    }
    row->is_in[source->side] = true;
    return row;
}

static uint64_t count_in(const Source *source, size_t index, const Figures *figures)
{
    const Changes *changes = source->changes;
    Column column = changes->columns->items[index];

    column.event = changes->lineup->events[source->side].items[column.event];
    return column_count(column, figures);
}

// Sets of kinds of columns.
enum {
    CALLS = 1 << COLUMN_CALLS,
    SELF = 1 << COLUMN_SELF,
    INCLUSIVE = 1 << COLUMN_INCLUSIVE,
};

// EVENTS is a set of the joint profile's.
static void add_events(const Source *source, uint64_t *sum, const uint64_t *counts, uint64_t events)
{
    for (; events; events &= events - 1) {
        uint64_t count =
            counts[source->changes->lineup->events[source->side].items[__builtin_ctzll(events)]];
        *sum += min_u64(count, UINT64_MAX - *sum);
    }
}

static void add_rates(const Source *source, Change *row, const uint64_t *self)
{
    const ColumnList *columns = source->changes->columns;

    for (size_t i = 0; i < columns->count; i++) {
        if (columns->items[i].kind != COLUMN_RATE)
            continue;
        const Rate *rate = &source->changes->lineup->joint.rates.items[columns->items[i].event];
        add_events(source, &row->counts[i][source->side], self, rate->misses);
        add_events(source, &row->counts[columns->count + i][source->side], self, rate->accesses);
    }
}

static void add(const Source *source, Change *row, const Figures *figures, unsigned kinds)
{
    if (kinds & SELF)
        add_rates(source, row, figures->self);
    for (size_t i = 0; i < source->changes->columns->count; i++) {
        uint64_t *sum = &row->counts[i][source->side];
        if (kinds & 1U << source->changes->columns->items[i].kind &&
            __builtin_add_overflow(*sum, count_in(source, i, figures), sum))
            fail("%s: the counts of a row add up to more than 64 bits hold",
                 source->profile->source->text);
    }
}

static void subtract(const Source *source, Change *row, const Figures *figures, unsigned kinds)
{
    for (size_t i = 0; i < source->changes->columns->count; i++) {
        uint64_t *sum = &row->counts[i][source->side];
        if (kinds & 1U << source->changes->columns->items[i].kind)
            *sum -= min_u64(*sum, count_in(source, i, figures));
    }
}

static bool stays_within_function(const Lineup *lineup, Side side, const CallSite *site)
{
    return site->caller != site->callee &&
           lineup_joint(lineup, side, site->caller) == lineup_joint(lineup, side, site->callee);
}

bool changes_enters_piece(const Lineup *lineup, Side side, const CallSite *site)
{
    return stays_within_function(lineup, side, site) && function_is_piece(site->callee->name->text);
}

static bool enters_piece(const Source *source, const CallSite *site)
{
    return changes_enters_piece(source->changes->lineup, source->side, site);
}

static bool has_exact_paths(const Profile *profile)
{
    return profile->paths.count && !profile_has_folded_paths(profile);
}

// Clones of one function may call each other, and their row must count that cost once.
static void add_inclusive_costs_of_paths(const Source *source)
{
    Profile renamed = {.functions.count = source->changes->lineup->joint.functions.count};

    ARRAY_FOR_EACH (path, source->profile->paths)
        ARRAY_PUSH(renamed.paths, (CallPath){.parent = path->parent,
                                             .function = joint_of(source, path->function)});
    inclusive_costs_of_paths(&renamed, 0); // With no events, this only marks the re-entries.
    for (size_t i = 0; i < renamed.paths.count; i++) {
        const CallPath *path = &renamed.paths.items[i];
        if (!path->is_reentry && selection_has(source->changes->selection, path->function))
            add(source, row_of(source, (Subject){.function = path->function}),
                &source->profile->paths.items[i].figures, INCLUSIVE);
    }
    ARRAY_FREE(renamed.paths);
}

static void add_functions(const Source *source)
{
    unsigned inclusive = has_exact_paths(source->profile) ? 0 : INCLUSIVE;

    ARRAY_FOR_EACH (function, source->profile->functions)
        if (is_selected(source, *function))
            add(source, row_of(source, (Subject){.function = joint_of(source, *function)}),
                &(*function)->figures, CALLS | SELF | inclusive);
    MAP_FOR_EACH (entry, source->profile->call_sites) {
        const CallSite *site = entry->value;
        if (stays_within_function(source->changes->lineup, source->side, site) &&
            is_selected(source, site->callee))
            subtract(source, row_of(source, (Subject){.function = joint_of(source, site->callee)}),
                     &site->figures, inclusive | (enters_piece(source, site) ? CALLS : 0));
    }
    if (!inclusive)
        add_inclusive_costs_of_paths(source);
}

static void add_objects(const Source *source)
{
    ARRAY_FOR_EACH (entry, source->profile->functions) {
        const Name *object = lineup_object(source->changes->lineup, source->side, (*entry)->object);
        if (is_selected(source, *entry))
            add(source, row_of(source, (Subject){.place = object}), &(*entry)->figures, SELF);
    }
}

static void add_line(void *context, const Line *line)
{
    const Source *source = context;
    Subject subject = {.place =
                           lineup_file(source->changes->lineup, source->side, line->position.file)};

    if (source->changes->grouping == BY_LINE) {
        subject.function = joint_of(source, line->function);
        subject.line = line->position.line;
    }
    if (is_selected(source, line->function))
        add(source, row_of(source, subject), &(Figures){.self = line->self}, SELF);
}

static void add_edges(const Source *source)
{
    MAP_FOR_EACH (entry, source->profile->call_sites) {
        const CallSite *site = entry->value;
        Subject subject = {joint_of(source, site->callee),
                           .caller = joint_of(source, site->caller)};
        if (!enters_piece(source, site) &&
            (is_selected(source, site->caller) || is_selected(source, site->callee)))
            add(source, row_of(source, subject), &site->figures,
                subject.function == subject.caller ? CALLS : CALLS | INCLUSIVE);
    }
}

static void add_totals(const Source *source)
{
    Change *totals = source->changes->totals;

    totals->is_in[source->side] = true;
    add(source, totals, &source->profile->totals, CALLS | SELF | INCLUSIVE);
    MAP_FOR_EACH (entry, source->profile->call_sites)
        if (enters_piece(source, entry->value))
            subtract(source, totals, &((const CallSite *)entry->value)->figures, CALLS);
}

void changes_collect(Changes *changes)
{
    changes->totals = arena_alloc(&changes->arena, row_size(changes));
    for (Side side = BEFORE; side < SIDES; side++) {
        Source source = {changes, side, changes->lineup->profiles[side]};
        add_totals(&source);
        if (changes->grouping == BY_FUNCTION)
            add_functions(&source);
        else if (changes->grouping == BY_OBJECT)
            add_objects(&source);
        else if (changes->grouping == BY_EDGE)
            add_edges(&source);
        else
            profile_visit_lines(source.profile, add_line, &source);
    }
    map_free(&changes->by_subject);
}

static uint64_t size_in(const Change *change, size_t column)
{
    return change_size(change->counts[column][BEFORE], change->counts[column][AFTER]);
}

double changes_rate(const Changes *changes, const Change *change, size_t column, Side side)
{
    uint64_t accesses = change->counts[changes->columns->count + column][side];

    return accesses ? 100 * (double)change->counts[column][side] / (double)accesses : NAN;
}

// In percentage points. 0 unless both sides had an access, and for a column that is no rate.
static double size_of_rate(const Changes *changes, const Change *change, size_t column)
{
    return fmax(fabs(changes_rate(changes, change, column, AFTER) -
                     changes_rate(changes, change, column, BEFORE)),
                0);
}

static int compare_changes(const void *first, const void *second, void *context)
{
    const Change *a = *(Change *const *)first, *b = *(Change *const *)second;
    const Changes *changes = context;
    int order = 0;

    for (size_t column = 0; !order && column < changes->columns->count; column++) {
        double of_a = size_of_rate(changes, a, column), of_b = size_of_rate(changes, b, column);
        order = of_a != of_b ? (of_a < of_b) - (of_a > of_b)
                             : compare_u64(size_in(b, column), size_in(a, column));
    }
    order = order ? order : profile_compare_functions(a->subject.caller, b->subject.caller);
    order = order ? order : profile_compare_functions(a->subject.function, b->subject.function);
    order = order ? order : profile_compare_names(a->subject.place, b->subject.place);
    return order ? order : compare_u64(a->subject.line, b->subject.line);
}

static bool reaches(const Changes *changes, const Change *row, double percent, size_t column_count)
{
    for (size_t column = 0; column < column_count; column++) {
        const uint64_t *totals = changes->totals->counts[column];
        double size = (double)size_in(row, column);
        if ((size > 0 || size_of_rate(changes, row, column) > 0) &&
            size * 100 >= percent * (double)max_u64(totals[BEFORE], totals[AFTER]))
            return true;
    }
    return false;
}

void changes_rank(Changes *changes, double threshold, size_t key_count, size_t most_rows)
{
    size_t kept = 0, column_count = changes->columns->count;

    ARRAY_FOR_EACH (row, changes->rows) {
        if (!reaches(changes, *row, 0, column_count))
            continue;
        if (threshold == 0 || reaches(changes, *row, threshold, key_count))
            changes->rows.items[kept++] = *row;
        else
            changes->hidden_count++;
    }
    changes->rows.count = kept;
    if (kept)
        qsort_r(changes->rows.items, kept, sizeof(Change *), compare_changes, changes);
    changes->is_cut_short = most_rows && kept > most_rows;
    if (changes->is_cut_short) {
        changes->hidden_count += kept - most_rows;
        changes->rows.count = most_rows;
    }
}

void changes_free(Changes *changes)
{
    ARRAY_FREE(changes->rows);
    arena_free(&changes->arena);
}
