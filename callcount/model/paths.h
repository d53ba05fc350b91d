// The counts of each call path, worked out from the links of a settled tree.
#pragma once

#include "callcount/model/tree.h"

typedef struct {
    size_t id; // From 1, parents first. 0 if nothing ran on the path or below it.
    uint64_t calls;
    uint64_t *self; // By event.
} PathCounts;

// One for each of Tree.nodes, for host_free. The paths of other threads than THREAD are empty.
PathCounts *paths_count(const Tree *tree, ThreadNumber thread);

static inline bool thread_is_selected(ThreadNumber thread, ThreadNumber selection)
{
    return selection == ALL_THREADS || thread == selection;
}
