#include "cli/profile/inclusive.h"

// The paths as a tree. It is walked without recursion, because it can be as deep as it is large.
typedef struct {
    size_t first_child, next_sibling;
    uint64_t *subtree_costs;
} Node;

static void link_nodes(const Profile *profile, Node *nodes, uint64_t *costs)
{
    for (size_t i = 0; i < profile->paths.count; i++)
        nodes[i] = (Node){NO_PATH, NO_PATH, costs + i * profile->events.count};
    for (size_t i = profile->paths.count; i-- > 0;) {
        const CallPath *path = &profile->paths.items[i];
        profile_add_counts(profile, nodes[i].subtree_costs, path->self);
        if (path->parent == NO_PATH)
            continue;
        Node *parent = &nodes[path->parent];
        profile_add_counts(profile, parent->subtree_costs, nodes[i].subtree_costs);
        nodes[i].next_sibling = parent->first_child;
        parent->first_child = i;
    }
}

// FRAMES counts, for each function, how often it is in the path that the walk has reached.
static void credit_outermost_frames(Profile *profile, const Node *nodes, size_t root,
                                    size_t *frames)
{
    const CallPath *paths = profile->paths.items;

    for (size_t at = root; at != NO_PATH;) {
        Function *function = paths[at].function;
        if (frames[function->index]++ == 0)
            profile_add_counts(profile, function->figures.inclusive, nodes[at].subtree_costs);

        size_t next = nodes[at].first_child;
        for (; next == NO_PATH && at != NO_PATH; at = paths[at].parent) {
            frames[paths[at].function->index]--;
            next = nodes[at].next_sibling;
        }
        at = next;
    }
}

void inclusive_costs_from_paths(Profile *profile)
{
    size_t count = profile->paths.count;
    Node *nodes = host_alloc(count * sizeof *nodes);
    uint64_t *costs = host_alloc(count * profile->events.count * sizeof *costs);
    size_t *frames = host_alloc(profile->functions.count * sizeof *frames);

    link_nodes(profile, nodes, costs);
    for (size_t i = 0; i < count; i++)
        if (profile->paths.items[i].parent == NO_PATH)
            credit_outermost_frames(profile, nodes, i, frames);
    profile_add_counts(profile, profile->totals.inclusive, profile->totals.self);
    host_free(frames);
    host_free(costs);
    host_free(nodes);
}
