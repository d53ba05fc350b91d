#include "cli/flame/graph.h"

#include "cli/render/labels.h"
#include "cli/render/views.h"

static const Name *label_of(Graph *graph, const Labels *labels, const Row *row)
{
    if (row->kind == ROW_GAP)
        return names_intern(&graph->labels, GAP_LABEL);

    char *text = labels_function(labels, row->function, true);
    const Name *label = names_intern(&graph->labels, text);
    host_free(text);
    return label;
}

static void add_frames(Graph *graph, const Table *tree, Column weight)
{
    uint64_t *weights = host_alloc(tree->rows.count * sizeof *weights);
    Labels labels = labels_of(tree->profile);

    for (size_t i = tree->rows.count; i-- > 0;) {
        const Row *row = tree->rows.items[i];
        weights[i] += column_count(weight, &row->figures);
        if (row->parent)
            weights[row->parent->index] += weights[i];
    }
    for (size_t i = 0; i < tree->rows.count; i++) {
        const Row *row = tree->rows.items[i];
        if (weights[i])
            ARRAY_PUSH(graph->frames,
                       (Frame){label_of(graph, &labels, row), row->depth, row->figures.calls,
                               column_count(weight, &row->figures), weights[i]});
    }
    labels_free(&labels);
    host_free(weights);
}

Graph graph_of(const Profile *profile, Column weight)
{
    Table tree = {.profile = profile, .filter = &no_filter};
    Graph graph = {
        .title = (profile->command ? profile->command : profile->source)->text,
        .unit = weight.kind == COLUMN_CALLS ? "calls" : profile->events.items[weight.event]->text,
        .total = column_count(weight, &profile->totals),
    };

    ARRAY_FOR_EACH (description, profile->descriptions)
        ARRAY_PUSH(graph.notes, (*description)->text);
    view_top_down(&tree);
    table_sort(&tree, &(ColumnList){0});
    add_frames(&graph, &tree, weight);
    table_free(&tree);
    return graph;
}

void graph_free(Graph *graph)
{
    ARRAY_FREE(graph->notes);
    ARRAY_FREE(graph->frames);
    names_free(&graph->labels);
}
