// The counts of each call path, worked out from the links of a settled tree.
#pragma once

#include "callcount/model/tree.h"

typedef struct {
    uint64_t calls, self;
    size_t id; // From 1, parents first. 0 if nothing ran on the path or below it.
} PathCounts;

// One for each of Tree.nodes, for host_free.
PathCounts *paths_count(const Tree *tree);
