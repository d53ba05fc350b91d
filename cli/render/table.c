#include "cli/render/table.h"

#include <stdlib.h>
#include <string.h>

Table table_of_functions(const Profile *profile)
{
    Table table = {.profile = profile, .subject = "function"};

    ARRAY_FOR_EACH (function, profile->functions)
        ARRAY_PUSH(table.rows, (Row){&(*function)->figures, *function, NULL});
    return table;
}

Table table_of_edges(const Profile *profile)
{
    Table table = {.profile = profile, .subject = "edge"};

    MAP_FOR_EACH (entry, profile->edges) {
        const Edge *edge = entry->value;
        ARRAY_PUSH(table.rows, (Row){&edge->figures, edge->callee, edge->caller});
    }
    return table;
}

static int compare_functions(const Function *a, const Function *b)
{
    int order = strcmp(a->name->text, b->name->text);

    if (!order)
        order = strcmp(a->file->text, b->file->text);
    return order ? order : strcmp(a->object->text, b->object->text);
}

static int compare_rows(const void *first, const void *second, void *keys)
{
    const Row *a = first, *b = second;
    int order = 0;

    ARRAY_FOR_EACH (key, *(const ColumnList *)keys) {
        order = compare_u64(column_value(*key, b->figures), column_value(*key, a->figures));
        if (order)
            return order;
    }
    if (a->caller)
        order = compare_functions(a->caller, b->caller);
    return order ? order : compare_functions(a->function, b->function);
}

void table_sort(Table *table, const ColumnList *keys)
{
    if (table->rows.count)
        qsort_r(table->rows.items, table->rows.count, sizeof(Row), compare_rows, (void *)keys);
}

static bool reaches(const Table *table, const Row *row, const ColumnList *columns, double percent)
{
    ARRAY_FOR_EACH (column, *columns) {
        uint64_t total = column_value(*column, &table->profile->totals);
        double share =
            total ? (double)column_value(*column, row->figures) * 100 / (double)total : 0;
        if (share >= percent)
            return true;
    }
    return false;
}

void table_apply_threshold(Table *table, const ColumnList *columns, double percent)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (row, table->rows)
        if (reaches(table, row, columns, percent))
            table->rows.items[kept++] = *row;
    table->hidden_rows += table->rows.count - kept;
    table->rows.count = kept;
    table->threshold = percent;
}

void table_free(Table *table)
{
    ARRAY_FREE(table->rows);
}
