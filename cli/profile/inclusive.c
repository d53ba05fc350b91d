#include "cli/profile/inclusive.h"

// The paths as a tree. It is walked without recursion, because it can be as deep as it is large.
typedef struct Node {
    CallPath *path;
    struct Node *parent, *first_child, *next_sibling;
} Node;

// FRAMES counts, for each function, how often it is in the path that the walk has reached.
static void mark_reentries(const Node *root, size_t *frames)
{
    for (const Node *at = root; at;) {
        at->path->is_reentry = frames[at->path->function->index]++ > 0;

        const Node *next = at->first_child;
        for (; !next && at; at = at->parent) {
            frames[at->path->function->index]--;
            next = at->next_sibling;
        }
        at = next;
    }
}

void inclusive_costs_of_paths(Profile *profile, size_t first)
{
    size_t count = profile->paths.count - first;
    Node *nodes = host_alloc(count * sizeof *nodes);
    size_t *frames = host_alloc(profile->functions.count * sizeof *frames);

    for (size_t i = count; i-- > 0;) {
        Node *node = &nodes[i];
        CallPath *path = node->path = &profile->paths.items[first + i];
        profile_add_counts(profile, path->figures.inclusive, path->figures.self);
        if (path->parent == NO_PATH) {
            mark_reentries(node, frames);
            continue;
        }
        profile_add_counts(profile, profile->paths.items[path->parent].figures.inclusive,
                           path->figures.inclusive);
        node->parent = &nodes[path->parent - first];
        node->next_sibling = node->parent->first_child;
        node->parent->first_child = node;
    }
    host_free(frames);
    host_free(nodes);
}
