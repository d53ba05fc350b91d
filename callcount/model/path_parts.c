#include "callcount/model/path_parts.h"

// A chain within one function, over all paths.
typedef struct {
    const Node *first_node; // Of the function.
    const InlinedCall *chain;
    PathPart *parts;
    size_t part_count;
    uint64_t costs[]; // Of its lines.
} ChainCounts;

typedef struct {
    const Tree *tree;
    PathParts result;
    const Node *node;    // Whose mixes are being visited.
    Map chains_by_owner; // By the ids of function and chain.
    ARRAY(ChainCounts *) chains;
    uint64_t *left; // By node and event: the self cost that no part has yet.
    Arena arena;
} Division;

static size_t size_of_costs(const Division *division)
{
    return division->tree->event_count * sizeof(uint64_t);
}

static uint64_t *left_on(const Division *division, uint32_t node_index)
{
    return &division->left[node_index * division->tree->event_count];
}

// The parts of one path are made one after another.
static PathPart *part_of(Division *division, ChainCounts *chain, uint32_t node_index)
{
    if (chain->parts && chain->parts->node_index == node_index)
        return chain->parts;
    PathPart *part = arena_alloc(&division->result.arena, sizeof *part + size_of_costs(division));

    *part =
        (PathPart){chain->chain, division->result.by_node[node_index], chain->parts, node_index};
    chain->part_count++;
    return chain->parts = division->result.by_node[node_index] = part;
}

static ChainCounts *chain_in(const Division *division, const Node *node, const InlinedCall *chain)
{
    return map_get(&division->chains_by_owner, node->function->id, chain->id);
}

static void add_share(void *context, ChainShare share)
{
    Division *division = context;
    ChainCounts *chain = chain_in(division, division->node, share.chain);

    if (chain)
        part_of(division, chain, division->node->index)->costs[0] += share.instructions;
}

// Gives PART as much of WANTED as its path has left, and returns that.
static uint64_t give(const Division *division, PathPart *part, size_t event, uint64_t wanted)
{
    uint64_t *left = &left_on(division, part->node_index)[event], given = min_u64(wanted, *left);

    *left -= given;
    part->costs[event] += given;
    return given;
}

static void add_lines(Division *division, const Node *first_node, ThreadNumber thread)
{
    for (const Line *line = first_node->function->lines; line; line = line->next) {
        const InlinedCall *call = inlined_chain(line->position.call);
        if (!call || !thread_is_selected(line->thread, thread))
            continue;
        ChainCounts *chain =
            map_obtain(&division->chains_by_owner, first_node->function->id, call->id,
                       &division->arena, sizeof *chain + size_of_costs(division));
        if (!chain->chain) {
            *chain = (ChainCounts){first_node, .chain = call};
            ARRAY_PUSH(division->chains, chain);
        }
        for (size_t event = 0; event < division->tree->event_count; event++)
            chain->costs[event] += line->counts[event];
    }
}

static void give_rest_to_first_path(Division *division, ChainCounts *chain)
{
    uint64_t rest = chain->costs[0];

    for (const PathPart *part = chain->parts; part; part = part->next_of_chain)
        rest -= min_u64(rest, part->costs[0]);
    if (rest || !chain->parts)
        part_of(division, chain, chain->first_node->index)->costs[0] = rest;
}

static void count_instructions(Division *division, const PathCounts *paths, ThreadNumber thread)
{
    const Tree *tree = division->tree;
    Map first_nodes = {0};

    ARRAY_FOR_EACH (entry, tree->nodes) {
        const Node *node = division->node = *entry;
        if (node->function && !map_get(&first_nodes, node->function->id, 0)) {
            map_put(&first_nodes, node->function->id, 0, (void *)node);
            add_lines(division, node, thread);
        } else if (paths[node->index].id) {
            path_mixes_visit(&node->mixes, &tree->mixes, add_share, division);
        }
        for (size_t event = 0; event < tree->event_count; event++)
            left_on(division, node->index)[event] = paths[node->index].self[event];
    }
    ARRAY_FOR_EACH (chain, division->chains)
        give_rest_to_first_path(division, *chain);
    map_free(&first_nodes);
}

// References and branches go with the instructions. Misses also depend on the path's data.
static double weight_of(const Division *division, const PathPart *part, size_t event)
{
    const uint64_t *left = left_on(division, part->node_index);
    bool is_fixed =
        event == EVENT_DR || event == EVENT_DW || event == EVENT_BC || event == EVENT_BI;

    if (is_fixed || !part->costs[0])
        return (double)part->costs[0];
    return (double)part->costs[0] * (double)left[event] / (double)max_u64(left[0], part->costs[0]);
}

// Returns what the chain's paths have no room for.
static uint64_t divide_event(const Division *division, const ChainCounts *chain, size_t event)
{
    uint64_t rest = chain->costs[event];
    double weights = 0;

    for (const PathPart *part = chain->parts; part; part = part->next_of_chain)
        weights += weight_of(division, part, event);
    for (PathPart *part = chain->parts; part && rest; part = part->next_of_chain) {
        double weight = weight_of(division, part, event);
        double share = weight < weights ? (double)rest * weight / weights + 0.5 : (double)rest;
        weights -= weight;
        rest -= give(division, part, event, share < (double)rest ? (uint64_t)share : rest);
    }
    for (PathPart *part = chain->parts; part && rest; part = part->next_of_chain)
        rest -= give(division, part, event, rest);
    return rest;
}

// Takes up to WANTED from FULL, for which its chain gets as much on its other paths.
static uint64_t move_away(const Division *division, PathPart *full, size_t event, uint64_t wanted)
{
    const ChainCounts *chain =
        chain_in(division, division->tree->nodes.items[full->node_index], full->chain);
    uint64_t moved = 0;

    wanted = min_u64(wanted, full->costs[event]);
    for (PathPart *part = chain->parts; part && moved < wanted; part = part->next_of_chain)
        if (part != full)
            moved += give(division, part, event, wanted - moved);
    full->costs[event] -= moved;
    left_on(division, full->node_index)[event] += moved;
    return moved;
}

// Earlier chains have filled this one's paths. What none of them can move stays the function's own.
static void make_room(const Division *division, const ChainCounts *chain, size_t event,
                      uint64_t rest)
{
    for (PathPart *part = chain->parts; part && rest; part = part->next_of_chain)
        for (PathPart *other = division->result.by_node[part->node_index]; other && rest;
             other = other->next)
            if (other != part)
                rest -= give(division, part, event, move_away(division, other, event, rest));
}

static void divide_chain(Division *division, const ChainCounts *chain)
{
    for (size_t event = 1; event < division->tree->event_count; event++) {
        make_room(division, chain, event, divide_event(division, chain, event));
        division->result.has_estimates |= chain->part_count > 1 && chain->costs[event];
    }

    // Code that a function shares with others may be counted on its lines and on their paths.
    for (PathPart *part = chain->parts; part; part = part->next_of_chain) {
        uint64_t counted = part->costs[0];
        part->costs[0] = 0;
        give(division, part, 0, counted);
    }
}

// Those with the least choice come first. The ids would differ between the two kinds of code.
static int compare_chains(const void *first, const void *second)
{
    const ChainCounts *a = *(ChainCounts *const *)first, *b = *(ChainCounts *const *)second;

    if (a->part_count != b->part_count)
        return compare_u64(a->part_count, b->part_count);
    if (a->costs[0] != b->costs[0])
        return compare_u64(b->costs[0], a->costs[0]);
    return compare_u64(a->chain->line, b->chain->line);
}

PathParts path_parts_count(const Tree *tree, const PathCounts *paths, ThreadNumber thread)
{
    Division division = {tree,
                         .result.by_node = host_alloc((tree->nodes.count + 1) * sizeof(void *))};

    division.left = host_alloc((tree->nodes.count + 1) * size_of_costs(&division));
    count_instructions(&division, paths, thread);
    ARRAY_SORT(division.chains, compare_chains);
    ARRAY_FOR_EACH (chain, division.chains)
        divide_chain(&division, *chain);

    map_free(&division.chains_by_owner);
    ARRAY_FREE(division.chains);
    host_free(division.left);
    arena_free(&division.arena);
    return division.result;
}

void path_parts_free(PathParts *parts)
{
    host_free(parts->by_node);
    arena_free(&parts->arena);
}
