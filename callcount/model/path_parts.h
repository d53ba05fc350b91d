// The part of each path's self cost that lies in each chain of inlined calls.
//
// Instructions are counted by path and chain. Other events are counted by path, and by chain, but
// not by both. Where a chain has run on several paths, they are divided so that both sums hold.
#pragma once

#include "callcount/model/paths.h"

typedef struct PathPart {
    const InlinedCall *chain;
    struct PathPart *next; // Of the same path.
    struct PathPart *next_of_chain;
    uint32_t node_index;
    uint64_t costs[]; // By event.
} PathPart;

typedef struct {
    PathPart **by_node; // The first of each, by Node.index.
    bool has_estimates;
    Arena arena;
} PathParts;

// PATHS are those of TREE for THREAD.
PathParts path_parts_count(const Tree *tree, const PathCounts *paths, ThreadNumber thread);
void path_parts_free(PathParts *parts);
