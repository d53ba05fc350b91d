#include "cli/flame/graph.h"

#include <stdlib.h>
#include <string.h>

#include "cli/flame/branches.h"
#include "cli/render/labels.h"
#include "cli/render/table.h"
#include "cli/support/compact_index.h"
#include "cli/support/status.h"

#define ESTIMATE_NOTE "Paths are estimated from Callgrind's call graph, and some may never have run"

// The branches that have the same labels. Node 0 stands above the roots.
typedef struct {
    const Name *label;
    size_t parent;
    uint64_t calls, own[SIDES];
} Node;

typedef struct {
    Graph *graph;
    Labels labels;
    Map labels_by_function;
    ARRAY(Node) nodes;
    CompactIndex node_numbers; // By parent and label.
} Builder;

static Builder builder_of(Graph *graph, const Profile *named, NameStyle style)
{
    Builder builder = {.graph = graph, .labels = labels_of(named, style)};

    ARRAY_PUSH(builder.nodes, (Node){0});
    return builder;
}

static const Name *label_of(Builder *builder, const Function *function)
{
    if (!function)
        return names_intern(&builder->graph->labels, GAP_LABEL);

    const Name *label = map_get(&builder->labels_by_function, function->index, 0);
    if (!label) {
        bool is_named = profile_knows(function->name);
        char *text = labels_function(&builder->labels, function, is_named);
        label = names_intern(&builder->graph->labels, text);
        map_put(&builder->labels_by_function, function->index, 0, (void *)label);
        host_free(text);
    }
    return label;
}

// Node 0 has no key, so the index counts from node 1.
static IndexKey key_of_node(const void *builder, size_t number)
{
    const Node *node = &((const Builder *)builder)->nodes.items[number + 1];

    return (IndexKey){node->parent, (uintptr_t)node->label};
}

static size_t node_below(Builder *builder, size_t parent, const Name *label)
{
    if (builder->nodes.count == 1)
        builder->node_numbers = (CompactIndex){key_of_node, .owner = builder};
    size_t number =
        1 + compact_index_number(&builder->node_numbers, (IndexKey){parent, (uintptr_t)label});

    if (number == builder->nodes.count)
        ARRAY_PUSH(builder->nodes, (Node){.label = label, .parent = parent});
    return number;
}

// LINEUP is NULL for a graph of one profile. A function and a piece that the compiler split off it
// are one frame, since the other build may have them in one piece.
static void add_profile(Builder *builder, const Profile *profile, Column weight,
                        const Lineup *lineup, Side side)
{
    Branches branches = branches_of(profile, weight);
    size_t *nodes = host_alloc(branches.count * sizeof *nodes);

    for (size_t i = 0; i < branches.count; i++) {
        const Branch *branch = &branches.items[i];
        const Function *function = branch->function;
        bool is_root = branch->parent == NO_PATH;
        size_t parent = is_root ? 0 : nodes[branch->parent];
        const Name *label =
            label_of(builder, lineup && function ? lineup_joint(lineup, side, function) : function);
        bool is_piece = label == builder->nodes.items[parent].label &&
                        function != branches.items[branch->parent].function;

        nodes[i] = is_piece ? parent : node_below(builder, parent, label);
        builder->nodes.items[nodes[i]].own[side] += branch->self;
        builder->nodes.items[nodes[i]].calls += branch->calls;
    }
    host_free(nodes);
    ARRAY_FREE(branches);
}

// By parent, and then last name first: siblings go on a stack.
static int compare_nodes(const void *first, const void *second)
{
    const Node *a = *(const Node *const *)first, *b = *(const Node *const *)second;

    return a->parent != b->parent ? compare_u64(a->parent, b->parent)
                                  : strcmp(b->label->text, a->label->text);
}

// Each directly before those below it. Frames get their depths, and their own weights only.
static void list_frames(Builder *builder)
{
    const Node *nodes = builder->nodes.items;
    size_t count = builder->nodes.count - 1;
    const Node **sorted = host_alloc(count * sizeof(Node *));
    size_t *first_children = host_alloc((count + 1) * sizeof *first_children);
    typedef struct {
        const Node *node;
        size_t depth;
    } Visit;
    ARRAY(Visit) stack = {0};

    for (size_t i = 0; i < count; i++)
        sorted[i] = &nodes[i + 1];
    qsort(sorted, count, sizeof(Node *), compare_nodes);
    for (size_t i = count; i-- > 0;)
        first_children[sorted[i]->parent] = i;

    ARRAY_PUSH(stack, (Visit){nodes, 0});
    while (stack.count) {
        Visit visit = stack.items[--stack.count];
        const Node *node = visit.node;
        size_t number = (size_t)(node - nodes);
        if (number)
            ARRAY_PUSH(builder->graph->frames,
                       (Frame){node->label, visit.depth - 1, node->calls,
                               max_u64(node->own[BEFORE], node->own[AFTER]),
                               .own = {node->own[BEFORE], node->own[AFTER]}});
        for (size_t i = first_children[number]; i < count && sorted[i]->parent == number; i++)
            ARRAY_PUSH(stack, (Visit){sorted[i], visit.depth + 1});
    }
    ARRAY_FREE(stack);
    host_free(first_children);
    host_free(sorted);
}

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

// The graph numbers its labels in the order of their first frames.
void graph_keep_from(Graph *graph, uint64_t least)
{
    NameTable labels = {0};
    size_t kept = 0;

    ARRAY_FOR_EACH (frame, graph->frames) {
        if (frame->weight < least)
            continue;
        frame->label = names_intern(&labels, frame->label->text);
        graph->frames.items[kept++] = *frame;
    }
    graph->frames.count = kept;
    names_free(&graph->labels);
    graph->labels = labels;
}

static void finish(Builder *builder)
{
    compact_index_free(&builder->node_numbers);
    map_free(&builder->labels_by_function);
    labels_free(&builder->labels);
    list_frames(builder);
    ARRAY_FREE(builder->nodes);
    add_up_frames(builder->graph);
    graph_keep_from(builder->graph, 1);
}

static const char *unit_of(const Profile *profile, Column weight, bool is_heap)
{
    const char *event = profile->events.items[weight.event]->text;

    if (weight.kind == COLUMN_CALLS)
        return "calls";
    return is_heap && heap_event_meaning(event) ? heap_event_meaning(event) : event;
}

Graph graph_of(const Profile *profile, Column weight, NameStyle style)
{
    Graph graph = {
        .title = (profile->command ? profile->command : profile->source)->text,
        .unit = unit_of(profile, weight, profile_is_heap(profile)),
        .decimals = column_decimals(profile, weight),
        .is_time = column_is_time(profile, weight),
        .has_calls = profile->has_calls && !profile_has_stacks(profile),
    };
    Builder builder = builder_of(&graph, profile, style);

    if (profile->has_call_graph_only)
        ARRAY_PUSH(graph.notes, ESTIMATE_NOTE);
    ARRAY_FOR_EACH (description, profile->descriptions)
        if (!text_after((*description)->text, HEAP_DESCRIPTION)) // The total says as much.
            ARRAY_PUSH(graph.notes, (*description)->text);
    add_profile(&builder, profile, weight, NULL, AFTER);
    finish(&builder);
    return graph;
}

Graph graph_of_change(const Lineup *lineup, Column weight, NameStyle style)
{
    const Profile *before = lineup->profiles[BEFORE], *after = lineup->profiles[AFTER];
    Graph graph = {.unit = unit_of(&lineup->joint, weight, profile_is_heap(after)),
                   .decimals = column_decimals(&lineup->joint, weight),
                   .is_time = column_is_time(&lineup->joint, weight),
                   .shows_change = true};
    Builder builder = builder_of(&graph, &lineup->joint, style);
    graph.title = word_format("From %s to %s", before->source->text, after->source->text);
    if (before->has_call_graph_only || after->has_call_graph_only)
        ARRAY_PUSH(graph.notes, ESTIMATE_NOTE);
    ARRAY_FOR_EACH (description, lineup->joint.descriptions)
        ARRAY_PUSH(graph.notes, (*description)->text);
    for (Side side = BEFORE; side < SIDES; side++)
        add_profile(&builder, lineup->profiles[side],
                    (Column){weight.kind, lineup->events[side].items[weight.event]}, lineup, side);
    finish(&builder);
    return graph;
}

void graph_free(Graph *graph)
{
    ARRAY_FREE(graph->notes);
    ARRAY_FREE(graph->frames);
    names_free(&graph->labels);
}
