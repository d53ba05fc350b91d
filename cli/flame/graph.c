#include "cli/flame/graph.h"

#include <string.h>

#include "cli/profile/kernel.h"
#include "cli/support/status.h"

// From the last frame to the first, BELOW holds for each depth what awaits its parent.
static void add_up_frames(Graph *graph)
{
    typedef struct {
        uint64_t weight, inclusive[SIDES];
    } Sums;
    size_t deepest = 0;

    ARRAY_FOR_EACH (frame, graph->frames)
        deepest = max_u64(deepest, frame->depth);
    Sums *below = host_alloc((deepest + 2) * sizeof *below);
    for (size_t i = graph->frames.count; i-- > 0;) {
        Frame *frame = &graph->frames.items[i];
        Sums *children = &below[frame->depth + 1], *siblings = &below[frame->depth];
        if (__builtin_add_overflow(frame->self, children->weight, &frame->weight) ||
            __builtin_add_overflow(siblings->weight, frame->weight, &siblings->weight))
            fail("%s: the widths of the frames add up to more than 64 bits hold", graph->title);
        for (Side side = BEFORE; side < SIDES; side++) {
            frame->inclusive[side] = frame->own[side] + children->inclusive[side];
            siblings->inclusive[side] += frame->inclusive[side];
        }
        *children = (Sums){0};
    }
    graph->total = below[0].weight;
    memcpy(graph->totals, below[0].inclusive, sizeof graph->totals);
    host_free(below);
}

static void drop_weightless_frames(Graph *graph)
{
    size_t kept = 0;

    ARRAY_FOR_EACH (frame, graph->frames) {
        if (!frame->weight)
            continue;
        frame->label = names_intern(&graph->labels, frame->label->text);
        graph->frames.items[kept++] = *frame;
    }
    graph->frames.count = kept;
}

FrameMarks graph_marks_of(const Function *function)
{
    if (!function)
        return 0;
    return (function_is_in_kernel(function) ? MARK_KERNEL : 0) |
           (function->is_inlined ? MARK_INLINED : 0);
}

static void add_frames(Graph *graph, const PathTree *tree, size_t weight)
{
    ARRAY_FOR_EACH (entry, tree->nodes) {
        const PathNode *node = *entry;
        const uint64_t *own = node->own[weight];
        FrameMarks marks = graph_marks_of(node->function);
        graph->marks |= marks;
        ARRAY_PUSH(graph->frames,
                   (Frame){node->label, marks, node->depth, node->calls[AFTER],
                           max_u64(own[BEFORE], own[AFTER]), .own = {own[BEFORE], own[AFTER]}});
    }
    add_up_frames(graph);
    drop_weightless_frames(graph);
}

static const char *title_of(const PathTree *tree)
{
    const Profile *profile = tree->profile;

    if (!tree->lineup)
        return (profile->command ? profile->command : profile->source)->text;
    return word_format("From %s to %s", tree->lineup->profiles[BEFORE]->source->text,
                       tree->lineup->profiles[AFTER]->source->text);
}

const char *graph_unit(const Profile *profile, Column weight, bool is_heap)
{
    const char *event = profile->events.items[weight.event]->text;

    if (weight.kind == COLUMN_CALLS)
        return "calls";
    return is_heap && heap_event_meaning(event) ? heap_event_meaning(event) : event;
}

Graph graph_of_tree(const PathTree *tree, size_t weight)
{
    Column column = tree->weights->items[weight];
    bool is_heap = profile_is_heap(tree->lineup ? tree->lineup->profiles[AFTER] : tree->profile);
    Graph graph = {
        .title = title_of(tree),
        .unit = graph_unit(tree->profile, column, is_heap),
        .decimals = column_decimals(tree->profile, column),
        .is_time = column_is_time(tree->profile, column),
        .has_calls = !tree->lineup && path_tree_counts_calls(tree),
        .shows_change = tree->lineup != NULL,
    };

    if (path_tree_is_estimated(tree))
        ARRAY_PUSH(graph.notes, GRAPH_ESTIMATE_NOTE);
    ARRAY_FOR_EACH (description, tree->profile->descriptions)
        if (!text_after((*description)->text, HEAP_DESCRIPTION)) // The total says as much.
            ARRAY_PUSH(graph.notes, (*description)->text);
    add_frames(&graph, tree, weight);
    return graph;
}

// LINEUP is NULL for a graph of one profile.
static Graph graph_through_tree(const Profile *named, const Lineup *lineup, Column weight,
                                NameStyle style)
{
    ColumnList weights = {&weight, .count = 1};
    Labels labels = labels_of(named, style);
    PathTree tree = lineup ? path_tree_of_change(lineup, &weights, &labels)
                           : path_tree_of(named, &weights, &labels);

    labels_free(&labels);
    Graph graph = graph_of_tree(&tree, 0);
    path_tree_free(&tree);
    return graph;
}

Graph graph_of(const Profile *profile, Column weight, NameStyle style)
{
    return graph_through_tree(profile, NULL, weight, style);
}

Graph graph_of_change(const Lineup *lineup, Column weight, NameStyle style)
{
    return graph_through_tree(&lineup->joint, lineup, weight, style);
}

void graph_free(Graph *graph)
{
    ARRAY_FREE(graph->notes);
    ARRAY_FREE(graph->frames);
    names_free(&graph->labels);
}
