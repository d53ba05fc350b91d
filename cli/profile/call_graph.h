// Inclusive costs for a profile that has calls but no call paths, as Callgrind's have.
//
// A function's inclusive cost is that of its own lines and of the calls that it makes, while it is
// the outermost of its name on the stack. Callgrind tells the inner ones apart as "f'2".
#pragma once

#include "cli/profile/profile.h"

typedef struct {
    uint32_t caller, callee; // Indices in Profile.functions.
} CallEdge;

// A zeroed graph is empty.
typedef struct {
    bool tells_recursion; // Some name had a level.
    ARRAY(CallEdge) edges;
    ARRAY(uint64_t) costs; // Of each edge in turn, a count for each event.
} CallGraph;

void call_graph_add(CallGraph *graph, const Profile *profile, const Function *caller,
                    const Function *callee, const uint64_t *costs);

// Where the file does not tell recursion, bounds the costs that it counts more than once, and says
// so among the descriptions. Gives the totals their inclusive costs, and frees the graph.
void call_graph_finish(CallGraph *graph, Profile *profile);
