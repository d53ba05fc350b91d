#include "cli/profile/call_graph.h"

#include "base/text.h"

void call_graph_add(CallGraph *graph, const Profile *profile, const Function *caller,
                    const Function *callee, const uint64_t *costs)
{
    if (graph->tells_recursion || caller == callee)
        return;
    ARRAY_PUSH(graph->edges, (CallEdge){(uint32_t)caller->index, (uint32_t)callee->index});
    for (size_t event = 0; event < profile->events.count; event++)
        ARRAY_PUSH(graph->costs, costs[event]);
}

// A function, in Tarjan's search for the groups whose members all lead to one another.
typedef struct Node {
    size_t next_edge;    // From 1; 0 when none is left to follow.
    size_t order, reach; // When the search came here, and the earliest open node that it leads to.
    struct Node *caller; // In the search, which is not recursive: a chain can be of any length.
    struct Node *below;  // On the stack of nodes that have no group yet.
    struct Node *group;  // Its first member.
    uint64_t *bound;     // In the first of several members: the inclusive costs of them all.
} Node;

typedef struct {
    const CallGraph *graph;
    Node *nodes, *open;
    size_t *next_edges; // By edge: another of the same caller, from 1.
    size_t visits;
} Search;

static Node *enter(Search *search, Node *node, Node *caller)
{
    node->order = node->reach = ++search->visits;
    node->caller = caller;
    node->below = search->open;
    return search->open = node;
}

static Node *leave(Search *search, Node *node)
{
    if (node->caller && node->reach < node->order) {
        node->caller->reach = min_u64(node->caller->reach, node->reach);
    } else {
        for (; !node->group; search->open = search->open->below)
            search->open->group = node;
    }
    return node->caller;
}

static void search_from(Search *search, Node *root)
{
    for (Node *at = enter(search, root, NULL); at;) {
        if (!at->next_edge) {
            at = leave(search, at);
            continue;
        }
        Node *callee = &search->nodes[search->graph->edges.items[at->next_edge - 1].callee];
        at->next_edge = search->next_edges[at->next_edge - 1];
        if (!callee->order)
            at = enter(search, callee, at);
        else if (!callee->group)
            at->reach = min_u64(at->reach, callee->order);
    }
}

static Node *grouped_nodes(const CallGraph *graph, size_t count)
{
    Search search = {graph, host_alloc(count * sizeof(Node)),
                     .next_edges = host_alloc(graph->edges.count * sizeof(size_t))};

    for (size_t i = 0; i < graph->edges.count; i++) {
        Node *caller = &search.nodes[graph->edges.items[i].caller];
        search.next_edges[i] = caller->next_edge;
        caller->next_edge = i + 1;
    }
    for (size_t i = 0; i < count; i++)
        if (!search.nodes[i].order)
            search_from(&search, &search.nodes[i]);
    host_free(search.next_edges);
    return search.nodes;
}

static void add_to_bound(const Profile *profile, uint64_t *bound, const uint64_t *counts)
{
    for (size_t event = 0; bound && event < profile->events.count; event++)
        bound[event] += min_u64(counts[event], UINT64_MAX - bound[event]);
}

static void apply_bound(const Profile *profile, uint64_t *counts, const uint64_t *bound)
{
    for (size_t event = 0; bound && event < profile->events.count; event++)
        counts[event] = min_u64(counts[event], bound[event]);
}

// No member can cost more than the group's own lines and the calls that leave it.
static void bound_cycles(const CallGraph *graph, Profile *profile)
{
    size_t count = profile->functions.count, members = 0;
    Node *nodes = grouped_nodes(graph, count);

    for (Node *node = nodes; node < nodes + count; node++)
        if (node->group != node && !node->group->bound)
            node->group->bound = profile_new_counts(profile);
    for (size_t i = 0; i < count; i++)
        add_to_bound(profile, nodes[i].group->bound, profile->functions.items[i]->figures.self);
    for (size_t i = 0; i < graph->edges.count; i++) {
        const Node *from = nodes[graph->edges.items[i].caller].group;
        if (from != nodes[graph->edges.items[i].callee].group)
            add_to_bound(profile, from->bound, graph->costs.items + i * profile->events.count);
    }
    for (size_t i = 0; i < count; i++) {
        apply_bound(profile, profile->functions.items[i]->figures.inclusive, nodes[i].group->bound);
        members += nodes[i].group->bound != NULL;
    }
    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        if (nodes[site->callee->index].group->bound)
            apply_bound(profile, site->figures.inclusive, site->callee->figures.inclusive);
    }
    if (members)
        profile_describe(
            profile,
            word_format(
                "Cycles: %s functions call one another, so their inclusive costs are upper bounds",
                text_grouped(members).text));
    host_free(nodes);
}

void call_graph_finish(CallGraph *graph, Profile *profile)
{
    uint64_t *whole = profile->totals.inclusive;

    if (!graph->tells_recursion && graph->edges.count)
        bound_cycles(graph, profile);
    profile_add_counts(profile, whole, profile->totals.self);

    // A signal handler's costs are in no call, and a file need not have a line for every cost.
    ARRAY_FOR_EACH (function, profile->functions) {
        const Figures *figures = &(*function)->figures;
        for (size_t event = 0; event < profile->events.count; event++) {
            figures->inclusive[event] = max_u64(figures->inclusive[event], figures->self[event]);
            whole[event] = max_u64(whole[event], figures->inclusive[event]);
        }
    }
    ARRAY_FREE(graph->edges);
    ARRAY_FREE(graph->costs);
}
