#include "cli/profile/inclusive.h"

#include "cli/support/status.h"

// The paths as a tree. It is walked without recursion, because it can be as deep as it is large.
typedef struct {
    uint32_t first_child, next_sibling; // From the first path on. 0 for none, as that is a root.
} Node;

// FRAMES counts, for each function, how often it is in the path that the walk has reached.
static void mark_reentries(Profile *profile, const Node *nodes, size_t first, size_t root,
                           size_t *frames)
{
    CallPath *paths = profile->paths.items + first;

    for (size_t at = root;;) {
        paths[at].is_reentry = frames[paths[at].function->index]++ > 0;

        size_t next = nodes[at].first_child;
        for (; !next; at = paths[at].parent - first) {
            frames[paths[at].function->index]--;
            if (at == root)
                return;
            next = nodes[at].next_sibling;
        }
        at = next;
    }
}

void inclusive_costs_of_paths(Profile *profile, size_t first)
{
    size_t count = profile->paths.count - first;

    if (count > UINT32_MAX)
        fail_for_lack_of_memory();
    Node *nodes = host_alloc(count * sizeof *nodes);
    size_t *frames = host_alloc(profile->functions.count * sizeof *frames);

    for (size_t i = count; i-- > 0;) {
        CallPath *path = &profile->paths.items[first + i];
        profile_add_counts(profile, path->figures.inclusive, path->figures.self);
        if (path->parent == NO_PATH) {
            mark_reentries(profile, nodes, first, i, frames);
            continue;
        }
        profile_add_counts(profile, profile->paths.items[path->parent].figures.inclusive,
                           path->figures.inclusive);
        Node *parent = &nodes[path->parent - first];
        nodes[i].next_sibling = parent->first_child;
        parent->first_child = (uint32_t)i;
    }
    host_free(frames);
    host_free(nodes);
}
