#include "cli/render/table.h"

#include <math.h>
#include <stdlib.h>

#include "base/source_kinds.h"
#include "cli/names/runtime_code.h"

const Filter no_filter;

static void append(Table *table, Row *row)
{
    row->index = table->rows.count;
    ARRAY_PUSH(table->rows, row);
}

// A row of callers breaks down the figures of the function at the top.
bool row_has_column(const Row *row, Column column)
{
    if (column.kind != COLUMN_CALLS)
        return true;
    while (row->parent && row->kind == ROW_CALLER)
        row = row->parent;
    return !row->function || function_counts_calls(row->function);
}

Row *table_add(Table *table, Row row)
{
    size_t size = table->profile->events.count * sizeof(uint64_t);
    Row *copy = arena_alloc(&table->arena, sizeof *copy);

    if (!row.figures.self) {
        row.figures.self = arena_alloc(&table->arena, size);
        row.figures.inclusive = arena_alloc(&table->arena, size);
    }
    row.depth = row.parent ? row.parent->depth + 1 : 0;
    *copy = row;
    append(table, copy);
    return copy;
}

static bool reaches_threshold(const Table *table, const Row *row)
{
    if (table->filter->threshold == 0)
        return true;
    ARRAY_FOR_EACH (column, table->filter->columns)
        if (column_share(table->profile, *column, &row->figures) >= table->filter->threshold)
            return true;
    return false;
}

bool table_wants(Table *table, const Row *row)
{
    bool is_wanted = reaches_threshold(table, row);

    table->hidden_rows += !is_wanted;
    return is_wanted;
}

static bool is_within_levels(const Table *table, const Row *row)
{
    return !table->filter->levels || row->depth < table->filter->levels;
}

bool table_admits(const Table *table, const Row *row)
{
    return is_within_levels(table, row) && reaches_threshold(table, row);
}

void table_apply_filter(Table *table)
{
    size_t count = table->rows.count;
    bool *matters = host_alloc(count * sizeof *matters);

    for (size_t i = count; i-- > 0;) {
        const Row *row = table->rows.items[i];
        matters[i] = matters[i] || reaches_threshold(table, row);
        if (matters[i] && row->parent)
            matters[row->parent->index] = true;
    }
    ARRAY_FOR_EACH (entry, table->rows) {
        const Row *row = *entry;
        if (!is_within_levels(table, row))
            table->has_more_levels |= matters[row->index];
        else if (!matters[row->index] && (!row->parent || matters[row->parent->index]))
            table->hidden_rows++;
    }
    table->rows.count = 0;
    for (size_t i = 0; i < count; i++)
        if (matters[i] && is_within_levels(table, table->rows.items[i]))
            append(table, table->rows.items[i]);
    host_free(matters);
}

// Code without a source file is not the user's either.
static bool is_of_runtime(const Function *function)
{
    const char *name = function->name->text, *file = function->file->text;

    return function_is_of_library(name) || code_is_runtime(file, function->object->text) ||
           source_kind(file) <= SOURCE_OF_LIBRARY;
}

typedef struct {
    double share;
    size_t index;
} Claim;

// Inclusive costs and calls count only if IS_WIDE, and only for the user's own functions.
static double share_of(const Table *table, const Row *row, Column first_key, bool is_wide)
{
    const Function *function = row->caller ? row->caller : row->function;
    double share = column_share(table->profile, first_key, &row->figures);

    is_wide = is_wide && (!function || !is_of_runtime(function));
    ARRAY_FOR_EACH (column, table->filter->columns)
        if (is_wide || column->kind == COLUMN_SELF || column->kind == COLUMN_RATE)
            share = fmax(share, column_share(table->profile, *column, &row->figures));
    return share;
}

static int compare_claims(const void *first, const void *second)
{
    const Claim *a = first, *b = second;

    return a->share != b->share ? (a->share < b->share) - (a->share > b->share)
                                : compare_u64(a->index, b->index);
}

// A row claims as much as any below it, and wins the tie, so no row stays without its parent.
static void rank_tree(const Table *table, Column first_key, Claim *claims)
{
    for (size_t i = table->rows.count; i-- > 0;) {
        const Row *row = table->rows.items[i];
        claims[i] = (Claim){fmax(claims[i].share, share_of(table, row, first_key, false)), i};
        if (row->parent) {
            Claim *above = &claims[row->parent->index];
            above->share = fmax(above->share, claims[i].share);
        }
    }
    qsort(claims, table->rows.count, sizeof *claims, compare_claims);
}

static void rank_list(const Table *table, Column first_key, Claim *claims)
{
    size_t count = table->rows.count, most = table->filter->most_rows, narrow = most - most / 5;

    for (size_t i = 0; i < count; i++)
        claims[i] = (Claim){share_of(table, table->rows.items[i], first_key, false), i};
    qsort(claims, count, sizeof *claims, compare_claims);
    for (size_t i = narrow; i < count; i++)
        claims[i].share = share_of(table, table->rows.items[claims[i].index], first_key, true);
    qsort(claims + narrow, count - narrow, sizeof *claims, compare_claims);
}

static bool is_tree(const Table *table)
{
    ARRAY_FOR_EACH (row, table->rows)
        if ((*row)->parent)
            return true;
    return false;
}

void table_cut_short(Table *table, Column first_key)
{
    size_t count = table->rows.count, most = table->filter->most_rows;

    if (!most || count <= most)
        return;

    Claim *claims = host_alloc(count * sizeof *claims);
    (is_tree(table) ? rank_tree : rank_list)(table, first_key, claims);
    for (size_t i = most; i < count; i++)
        table->rows.items[claims[i].index] = NULL;
    table->rows.count = 0;
    for (size_t i = 0; i < count; i++)
        if (table->rows.items[i])
            append(table, table->rows.items[i]);
    table->hidden_rows += count - most;
    table->is_cut_short = true;
    host_free(claims);
}

typedef struct {
    const Profile *profile;
    const ColumnList *keys;
} Order;

static int compare_rows(const void *first, const void *second, void *context)
{
    const Row *a = *(Row *const *)first, *b = *(Row *const *)second;
    const Order *by = context;
    int order = 0;

    ARRAY_FOR_EACH (key, *by->keys)
        if ((order = column_compare(by->profile, *key, &b->figures, &a->figures)))
            return order;
    order = profile_compare_names(a->object, b->object);
    order = order ? order : compare_u64(a->thread, b->thread);
    order = order ? order : profile_compare_functions(a->caller, b->caller);
    order = order ? order : profile_compare_functions(a->function, b->function);
    order = order ? order : profile_compare_names(a->position.file, b->position.file);
    return order ? order : compare_u64(a->position.line, b->position.line);
}

typedef struct {
    Row *first_child, *next_sibling;
} Links;

// Siblings keep their order. There is no recursion, because a tree can be as deep as it is large.
static void put_children_after_parents(Table *table)
{
    Links *links = host_alloc(table->rows.count * sizeof *links);
    Row *first_root = NULL;

    for (size_t i = table->rows.count; i-- > 0;) {
        Row *row = table->rows.items[i];
        Row **first = row->parent ? &links[row->parent->index].first_child : &first_root;
        links[row->index].next_sibling = *first;
        *first = row;
    }
    size_t placed = 0;
    for (Row *at = first_root; at;) {
        table->rows.items[placed++] = at;
        Row *next = links[at->index].first_child;
        for (; !next && at; at = at->parent)
            next = links[at->index].next_sibling;
        at = next;
    }
    for (size_t i = 0; i < placed; i++)
        table->rows.items[i]->index = i;
    host_free(links);
}

void table_sort(Table *table, const ColumnList *keys)
{
    if (!table->rows.count)
        return;
    qsort_r(table->rows.items, table->rows.count, sizeof(Row *), compare_rows,
            &(Order){table->profile, keys});
    put_children_after_parents(table);
}

void table_free(Table *table)
{
    ARRAY_FREE(table->rows);
    arena_free(&table->arena);
}
