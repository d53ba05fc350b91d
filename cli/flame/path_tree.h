// The top-down tree of a profile, or of two that are lined up, with several weights for each path.
#pragma once

#include "cli/compare/lineup.h"
#include "cli/render/columns.h"
#include "cli/render/labels.h"

// The call paths that have the same labels. A single profile is the side AFTER.
typedef struct {
    const Name *label;
    const Function *function; // NULL if the node stands for functions that are left out.
    size_t depth;
    uint64_t calls[SIDES];
    uint64_t own[][SIDES]; // For each weight.
} PathNode;

typedef struct {
    const Profile *profile; // The one that has the functions and the events.
    const Lineup *lineup;   // NULL for a single profile.
    const ColumnList *weights;
    ARRAY(PathNode *) nodes; // Each directly before those below it, and siblings by name.
    NameTable labels;
    Arena arena;
} PathTree;

// WEIGHTS are self costs, or the calls alone. PROFILE must have paths, or a call graph to estimate
// them from. The tree refers to PROFILE and to WEIGHTS.
PathTree path_tree_of(const Profile *profile, const ColumnList *weights, const Labels *labels);

// Holds the paths of both profiles. WEIGHTS and LABELS are those of the lineup's joint profile.
PathTree path_tree_of_change(const Lineup *lineup, const ColumnList *weights, const Labels *labels);

// Keeps the MOST nodes that have the largest shares of any weight. What a node loses of its callees
// becomes one callee, PATH_TREE_REST. Returns whether any did.
#define PATH_TREE_REST "(smaller calls)"
bool path_tree_limit(PathTree *tree, size_t most);

// The label of FUNCTION's nodes, for host_free.
char *path_tree_label(const Labels *labels, const Function *function);

bool path_tree_is_estimated(const PathTree *tree);
bool path_tree_counts_calls(const PathTree *tree);

void path_tree_free(PathTree *tree);
