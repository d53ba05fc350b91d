#include "callcount/model/paths.h"

static bool has_counts(const PathCounts *path, size_t event_count)
{
    uint64_t any = path->calls;

    for (size_t event = 0; event < event_count; event++)
        any |= path->self[event];
    return any != 0;
}

static void number_used_paths(const Tree *tree, PathCounts *paths)
{
    enum { USED = 1 };
    size_t used_count = 0;

    for (size_t i = tree->nodes.count; i-- > 0;) {
        const Node *node = tree->nodes.items[i];
        if (!node->function)
            paths[i].id = 0;
        else if (paths[i].id || has_counts(&paths[i], tree->event_count))
            paths[i].id = paths[node->parent->index].id = USED;
    }
    for (size_t i = 0; i < tree->nodes.count; i++)
        if (paths[i].id)
            paths[i].id = ++used_count;
}

PathCounts *paths_count(const Tree *tree, ThreadNumber thread)
{
    size_t count = tree->nodes.count, events = tree->event_count;
    PathCounts *paths = host_alloc((count + 1) * (sizeof *paths + events * sizeof(uint64_t)));

    for (size_t i = 0; i < count; i++)
        paths[i].self = (uint64_t *)(paths + count) + i * events;
    for (size_t i = 0; i < tree->links.count; i++) {
        const Link *link = links_at(&tree->links, i);
        if (!thread_is_selected(link->callee->thread, thread))
            continue;
        paths[link->callee->index].calls += link->calls;
        for (size_t event = 0; event < events; event++) {
            paths[link->callee->index].self[event] += link->costs[event];
            paths[link->caller->index].self[event] -= link->costs[event];
        }
    }
    number_used_paths(tree, paths);
    return paths;
}
