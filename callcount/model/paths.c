#include "callcount/model/paths.h"

static void number_used_paths(const Tree *tree, PathCounts *paths)
{
    enum { USED = 1 };
    size_t used_count = 0;

    for (size_t i = tree->nodes.count - 1; i > 0; i--)
        if (paths[i].id || paths[i].calls || paths[i].self)
            paths[i].id = paths[tree->nodes.items[i]->parent->index].id = USED;
    paths[tree->origin->index] = (PathCounts){0};
    for (size_t i = 0; i < tree->nodes.count; i++)
        if (paths[i].id)
            paths[i].id = ++used_count;
}

PathCounts *paths_count(const Tree *tree)
{
    PathCounts *paths = host_alloc(tree->nodes.count * sizeof *paths);
    size_t cursor = 0;

    for (const Link *link; (link = tree_next_link(tree, &cursor));) {
        paths[link->callee->index].calls += link->calls;
        paths[link->callee->index].self += link->cost;
        paths[link->caller->index].self -= link->cost;
    }
    number_used_paths(tree, paths);
    return paths;
}
