// Paths from a call graph alone. The assumption is gprof's: a function costs the same mix of things
// whoever calls it. So its weight is divided among its callers by what their calls cost, and each
// caller's part among that caller's own branches. Calls that close a cycle are left out.
#include <stdlib.h>
#include <string.h>

#include "cli/flame/branches.h"

// The number of paths can double with each level. An edge gets no further branch that would have
// less than one part in this many of the total, and its larger branches take that part.
enum { FINEST_PART = 20000 };

typedef struct Vertex Vertex;

typedef struct {
    Vertex *caller, *callee;
    double cost;
} Edge;

typedef struct {
    size_t parent, branch; // The branch is made once the function's shares are known.
    long double share;     // Of the function; until then, a cost.
} Occurrence;

struct Vertex {
    const Function *function;
    ARRAY(Edge *) calls, callers;
    long double uncalled; // What it cost beyond the calls of it, as the first function of a thread.
    ARRAY(Occurrence) occurrences; // Largest first.
    size_t calls_followed;
    bool is_reached;
};

typedef ARRAY(Vertex *) VertexList;

typedef struct {
    Column weight;
    long double least_cost;
    Vertex *vertices;
    size_t count;
    Arena arena;
    Branches branches;
} Estimate;

static int larger_first(long double a, long double b)
{
    return (a < b) - (a > b);
}

// The order of a map's entries must not show in the picture.
static int compare_edges(const void *first, const void *second)
{
    const Edge *a = *(Edge *const *)first, *b = *(Edge *const *)second;
    int by_cost = larger_first(a->cost, b->cost);

    return by_cost ? by_cost
                   : strcmp(a->callee->function->name->text, b->callee->function->name->text);
}

static int compare_starts(const void *first, const void *second)
{
    const Vertex *a = *(Vertex *const *)first, *b = *(Vertex *const *)second;
    int order = compare_u64(a->callers.count != 0, b->callers.count != 0);

    order = order ? order : larger_first(a->uncalled, b->uncalled);
    return order ? order : compare_u64(a->function->index, b->function->index);
}

static int compare_occurrences(const void *first, const void *second)
{
    const Occurrence *a = first, *b = second;
    int by_share = larger_first(a->share, b->share);

    return by_share ? by_share : compare_u64(a->parent, b->parent);
}

static void add_edges(Estimate *estimate, const Profile *profile)
{
    bool by_calls = estimate->weight.kind == COLUMN_CALLS;
    Column cost_column = {by_calls ? COLUMN_CALLS : COLUMN_INCLUSIVE, estimate->weight.event};
    Map edges = {0};

    for (size_t i = 0; i < estimate->count; i++) {
        const Function *function = profile->functions.items[i];
        estimate->vertices[i] =
            (Vertex){function, .uncalled = column_count(cost_column, &function->figures)};
    }
    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        Edge *edge = map_obtain(&edges, site->caller->index, site->callee->index, &estimate->arena,
                                sizeof *edge);
        if (!edge->caller) {
            edge->caller = &estimate->vertices[site->caller->index];
            edge->callee = &estimate->vertices[site->callee->index];
            ARRAY_PUSH(edge->caller->calls, edge);
            ARRAY_PUSH(edge->callee->callers, edge);
        }
        edge->cost += (double)column_count(cost_column, &site->figures);
        edge->callee->uncalled -= column_count(cost_column, &site->figures);
    }
    map_free(&edges);
}

static void reach(Vertex *vertex, VertexList *stack)
{
    if (vertex->is_reached)
        return;
    vertex->is_reached = true;
    ARRAY_SORT(vertex->calls, compare_edges);
    ARRAY_PUSH(*stack, vertex);
}

// Depth first along the costliest calls, which leaves the cheaper ones to close the cycles.
static VertexList callees_before_callers(const Estimate *estimate)
{
    VertexList starts = {0}, stack = {0}, order = {0};

    for (size_t i = 0; i < estimate->count; i++)
        ARRAY_PUSH(starts, &estimate->vertices[i]);
    ARRAY_SORT(starts, compare_starts);
    ARRAY_FOR_EACH (start, starts) {
        for (reach(*start, &stack); stack.count;) {
            Vertex *vertex = stack.items[stack.count - 1];
            if (vertex->calls_followed < vertex->calls.count)
                reach(vertex->calls.items[vertex->calls_followed++]->callee, &stack);
            else
                ARRAY_PUSH(order, stack.items[--stack.count]);
        }
    }
    ARRAY_FREE(starts);
    ARRAY_FREE(stack);
    return order;
}

static void add_occurrence(Vertex *vertex, size_t parent, long double cost)
{
    ARRAY_PUSH(vertex->occurrences, (Occurrence){parent, .share = cost});
}

// A caller that has no occurrences yet comes later in the order: its call closes a cycle.
static void follow(const Estimate *estimate, const Edge *edge)
{
    const Vertex *caller = edge->caller;
    long double kept_share = 0;
    size_t kept = 0;

    if (caller == edge->callee || edge->cost == 0)
        return;
    for (; kept < caller->occurrences.count; kept++) {
        long double share = caller->occurrences.items[kept].share;
        if (kept && share * edge->cost < estimate->least_cost)
            break;
        kept_share += share;
    }
    for (size_t i = 0; i < kept; i++)
        add_occurrence(edge->callee, caller->occurrences.items[i].branch,
                       edge->cost * caller->occurrences.items[i].share / kept_share);
}

// Rounds the running sum, so that the parts add up to the whole.
static void divide_weight(Estimate *estimate, Vertex *vertex)
{
    uint64_t weight = column_count(estimate->weight, &vertex->function->figures), given = 0;
    long double sum = 0, share_so_far = 0;

    ARRAY_SORT(vertex->occurrences, compare_occurrences);
    ARRAY_FOR_EACH (occurrence, vertex->occurrences)
        sum += occurrence->share;
    for (size_t i = 0; i < vertex->occurrences.count; i++) {
        Occurrence *occurrence = &vertex->occurrences.items[i];
        occurrence->share /= sum;
        share_so_far += occurrence->share;
        long double due = share_so_far * weight + 0.5L;
        bool is_all = i + 1 == vertex->occurrences.count || due >= weight;
        uint64_t part = (is_all ? weight : (uint64_t)due) - given;
        occurrence->branch = estimate->branches.count;
        ARRAY_PUSH(estimate->branches,
                   (Branch){occurrence->parent, vertex->function, .self = part});
        given += part;
    }
}

Branches branches_estimated(const Profile *profile, Column weight)
{
    Estimate estimate = {
        .weight = weight,
        .least_cost = (long double)column_count(weight, &profile->totals) / FINEST_PART,
        .vertices = host_alloc(profile->functions.count * sizeof(Vertex)),
        .count = profile->functions.count,
    };

    add_edges(&estimate, profile);
    VertexList order = callees_before_callers(&estimate);
    for (size_t i = order.count; i-- > 0;) {
        Vertex *vertex = order.items[i];
        ARRAY_FOR_EACH (edge, vertex->callers)
            follow(&estimate, *edge);
        if (vertex->uncalled > 0 || !vertex->occurrences.count)
            add_occurrence(vertex, NO_PATH, vertex->uncalled > 0 ? vertex->uncalled : 1);
        divide_weight(&estimate, vertex);
    }
    ARRAY_FOR_EACH (vertex, order) {
        ARRAY_FREE((*vertex)->calls);
        ARRAY_FREE((*vertex)->callers);
        ARRAY_FREE((*vertex)->occurrences);
    }
    ARRAY_FREE(order);
    arena_free(&estimate.arena);
    host_free(estimate.vertices);
    return estimate.branches;
}
