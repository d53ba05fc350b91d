#include "callcount/model/profile.h"

#include "callcount/model/path_parts.h"

// The links of all paths that have the same caller, site and callee.
typedef struct Edge {
    const Site *site;
    const Function *callee;
    struct Edge *next;
    uint64_t calls;
    uint64_t costs[];
} Edge;

typedef struct {
    uint64_t *self, *inclusive; // By event. NULL if the function has no part in this profile.
    uint32_t namesake_number, number_in_file;
    Edge *edges;
} FunctionCounts;

typedef struct {
    const Program *program;
    const Tree *tree;
    ThreadNumber thread;
    size_t event_count;
    PathCounts *paths;
    PathParts parts;
    FunctionCounts *functions; // By id.
    CallgrindWriter out;
    Arena arena;
} Profile;

static void add_counts(const Profile *profile, uint64_t *sums, const uint64_t *counts)
{
    for (size_t event = 0; event < profile->event_count; event++)
        sums[event] += counts[event];
}

static bool has_costs(const Profile *profile, const uint64_t *costs)
{
    uint64_t any = 0;

    for (size_t event = 0; event < profile->event_count; event++)
        any |= costs[event];
    return any;
}

static FunctionCounts *use_function(Profile *profile, const Function *function)
{
    FunctionCounts *counts = &profile->functions[function->id];

    if (!counts->self) {
        counts->self = arena_alloc(&profile->arena, 2 * profile->event_count * sizeof(uint64_t));
        counts->inclusive = counts->self + profile->event_count;
    }
    return counts;
}

static void collect_self_costs(Profile *profile)
{
    ARRAY_FOR_EACH (node, profile->tree->nodes) {
        const PathCounts *path = &profile->paths[(*node)->index];
        if (path->id)
            add_counts(profile, use_function(profile, (*node)->function)->self, path->self);
    }
}

static Edge *edge_of(Profile *profile, Map *edges, const Link *link)
{
    FunctionCounts *caller = use_function(profile, link->caller->function);
    uint64_t ends = (uint64_t)link->caller->function->id << 32 | link->function_id;
    const Site *site = link->site;

    while (site->with_other_target) // All are one instruction.
        site = site->with_other_target;
    Edge *edge = map_get(edges, ends, (uintptr_t)site);

    if (!edge) {
        edge = arena_alloc(&profile->arena, sizeof *edge + profile->event_count * sizeof(uint64_t));
        *edge = (Edge){site, link->callee->function, .next = caller->edges};
        caller->edges = edge;
        map_put(edges, ends, (uintptr_t)site, edge);
    }
    return edge;
}

static void collect_links(Profile *profile)
{
    Map edges = {0};

    for (size_t i = 0; i < profile->tree->links.count; i++) {
        const Link *link = links_at(&profile->tree->links, i);
        if ((!link->calls && !link->costs[0]) ||
            !thread_is_selected(link->callee->thread, profile->thread))
            continue;
        if (!link->is_recursive)
            add_counts(profile, use_function(profile, link->callee->function)->inclusive,
                       link->costs);
        if (!link->caller->function)
            continue;
        Edge *edge = edge_of(profile, &edges, link);
        edge->calls += link->calls;
        if (!link->is_recursive)
            add_counts(profile, edge->costs, link->costs);
    }
    map_free(&edges);
}

// Two may claim one number: a library may have been rebuilt and loaded again, say.
static uint32_t claim_number_in_file(Map *claimed, const Function *function)
{
    uint64_t place = (uint64_t)function->object->id << 32 | function->position.file->id;
    uint64_t name = (uint64_t)function->name->id << 32;
    uint32_t number = max_u64(function->number_in_file, 1);

    while (map_get(claimed, name | number, place))
        number++;
    map_put(claimed, name | number, place, claimed);
    return number;
}

// All functions that ever ran take part, so that every part and thread has the same numbers.
static void number_namesakes(Profile *profile)
{
    Map latest = {0}, claimed = {0}; // The first is by the name.

    ARRAY_FOR_EACH (node, profile->tree->nodes)
        if ((*node)->function)
            profile->functions[(*node)->function->id].namesake_number = 1;
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        ARRAY_FOR_EACH (entry, profile->program->functions) {
            const Function *function = *entry;
            FunctionCounts *counts = &profile->functions[function->id];
            if (!counts->namesake_number || function->object_kind != kind)
                continue;
            const FunctionCounts *previous = map_get(&latest, function->name->id, 0);
            counts->namesake_number += previous ? previous->namesake_number : 0;
            map_put(&latest, function->name->id, 0, counts);
            counts->number_in_file = claim_number_in_file(&claimed, function);
        }
    }
    map_free(&latest);
    map_free(&claimed);
}

static CallgrindFunction describe(const Profile *profile, const Function *function)
{
    const FunctionCounts *counts = &profile->functions[function->id];

    return (CallgrindFunction){function->object,        function->name,
                               function->position,      function->id,
                               counts->namesake_number, .number_in_file = counts->number_in_file};
}

// Writes as much of WANTED as is LEFT, if that is anything, and takes it off.
static void write_share(Profile *profile, Position position, const uint64_t *wanted, uint64_t *left)
{
    uint64_t costs[MOST_EVENTS];

    for (size_t event = 0; event < profile->event_count; event++) {
        costs[event] = min_u64(wanted[event], left[event]);
        left[event] -= costs[event];
    }
    if (has_costs(profile, costs))
        callgrind_write_costs(&profile->out, position, costs);
}

static Position nowhere_in(const Function *function)
{
    return (Position){.file = function->position.file};
}

// The paths decide what a function costs. Its lines lack the stubs that it went through, and may
// hold code that it shares with others.
static void write_lines(Profile *profile, const Function *function)
{
    uint64_t *left = profile->functions[function->id].self;

    for (const Line *line = function->lines; line; line = line->next)
        if (thread_is_selected(line->thread, profile->thread))
            write_share(profile, line->position, line->counts, left);
    write_share(profile, nowhere_in(function), left, left);
}

static void write_edge(Profile *profile, const Function *caller, const Edge *edge)
{
    Position position = edge->site->position;

    if (!position.line && !position.address)
        position = nowhere_in(caller);
    callgrind_write_calls(&profile->out, position, describe(profile, edge->callee), edge->calls,
                          edge->costs);
}

static void write_function(Profile *profile, const Function *function)
{
    callgrind_start_function(&profile->out, describe(profile, function));
    write_lines(profile, function);
    for (const Edge *edge = profile->functions[function->id].edges; edge; edge = edge->next)
        if (edge->calls) // callgrind_annotate would take the cost for the caller's own.
            write_edge(profile, function, edge);
}

static void write_path(Profile *profile, const Node *node)
{
    const PathCounts *path = &profile->paths[node->index];

    callgrind_write_path(&profile->out, describe(profile, node->function),
                         (CallgrindPath){path->id, profile->paths[node->parent->index].id,
                                         path->calls, path->self, node->thread,
                                         node_is_folded(node), .call = node->called_from});
    for (const PathPart *part = profile->parts.by_node[node->index]; part; part = part->next)
        if (has_costs(profile, part->costs))
            callgrind_write_path_part(&profile->out, part->chain, part->costs);
}

static void write_inclusive_cost(Profile *profile, const Function *function)
{
    callgrind_write_inclusive(&profile->out, describe(profile, function),
                              profile->functions[function->id].inclusive);
}

static void for_each_used_function(Profile *profile, void (*write)(Profile *, const Function *))
{
    ARRAY_FOR_EACH (function, profile->program->functions)
        if (profile->functions[(*function)->id].self)
            write(profile, *function);
}

void profile_write_body(Writer *writer, const Program *program, const Tree *tree,
                        ThreadNumber thread, const EventLayout *layout, CallgrindSpelling spelling)
{
    Profile profile = {program,
                       tree,
                       thread,
                       tree->event_count,
                       paths_count(tree, thread),
                       .out = {writer, layout, .spelling = spelling}};
    uint64_t totals[MOST_EVENTS] = {0};

    profile.functions = host_alloc((program->functions.count + 1) * sizeof(FunctionCounts));
    profile.parts = path_parts_count(tree, profile.paths, thread);
    collect_self_costs(&profile);
    collect_links(&profile);
    number_namesakes(&profile);

    for_each_used_function(&profile, write_function);
    writer_char(writer, '\n');
    if (profile.parts.has_estimates)
        inline_write_divided(&profile.out.inlined);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        if (profile.paths[i].id) {
            write_path(&profile, tree->nodes.items[i]);
            add_counts(&profile, totals, profile.paths[i].self);
        }
    }
    if (tree->folded_nodes.count)
        for_each_used_function(&profile, write_inclusive_cost);
    callgrind_finish(&profile.out, totals);

    arena_free(&profile.arena);
    host_free(profile.functions);
    path_parts_free(&profile.parts);
    host_free(profile.paths);
}
