// The calling-context tree: a node for each call path, and a link for each way from one to another.
//
// All counts are kept on the links. A node's self cost is what enters it less what leaves it.
//
// Recursion is collapsed. A node whose function is not yet on its path is an anchor. Until the next
// anchor, all re-entries of one function share a node. So a node's path holds exactly the
// functions that are on the stack, which is what inclusive costs depend on.
//
// Inlined functions count in that too. Calls from different chains of them lead to different nodes,
// and a recursive call leads to an anchor if its chain brings a new function onto the path.
//
// Once the tree is full, calls that would need a new node go to folded ones. Under each root a
// function has at most two: one for re-entries and one for other calls.
#pragma once

#include "callcount/model/links.h"
#include "callcount/model/mixes.h"

typedef struct Node {
    const Function *function; // NULL in an origin, which stands above the roots of a thread.
    PathMixes mixes;
    const InlinedCall *called_from; // The chain, within the parent. NULL if folded.
    struct Node *parent; // The first caller; for a folded node, an ancestor of all callers.
    struct Node *anchor; // The nearest one on the path; may be the node itself. NULL if folded.

    // The anchors that this node calls and, if it is an anchor, the re-entries that share it.
    struct Node *first_member, *next_member;

    uint32_t index; // In Tree.nodes, where parents come first.
    ThreadNumber thread;
} Node;

typedef struct {
    size_t event_count, most_paths;
    ARRAY(Node *) nodes;
    Map origins, folded_nodes;
    Links links;
    Mixes mixes;
    uint32_t highest_function_id; // Of those with a node.
    Arena arena;

    // How many nodes a function has, up to two. Functions may share an entry.
    uint8_t node_tallies[1 << 16];
} Tree;

void tree_init(Tree *tree, size_t event_count, size_t most_paths);
void tree_zero_counts(Tree *tree);

// These make the link, and the node that it leads to, if they are new. Roots are never folded.
Link *tree_root_link(Tree *tree, ThreadNumber thread, const Function *function);
Link *tree_link(Tree *tree, Node *caller, const Site *site, const Function *function);

// In place of tree_link for a full tree, which cannot tell from CALLER what is on the stack.
Link *tree_link_when_full(Tree *tree, Node *caller, const Site *site, const Function *function,
                          const Node *root, bool is_recursive);

// MIX has run TIMES more on the path of NODE. Nothing counts if that is of another function.
void tree_count_mix(Tree *tree, Node *node, const Mix *mix, uint64_t times);

// Call before reading the parents of folded nodes.
void tree_place_folded_nodes(Tree *tree);

// While this is below MIXES_COUNT_FROM, the function's mixes need not be counted.
enum { MIXES_COUNT_FROM = 2 };

static inline uint8_t *tree_node_tally(Tree *tree, const Function *function)
{
    return &tree->node_tallies[function->id % COUNT_OF(tree->node_tallies)];
}

static inline bool tree_is_full(const Tree *tree)
{
    return tree->nodes.count - tree->origins.count >= tree->most_paths;
}

static inline bool node_is_folded(const Node *node)
{
    return !node->anchor;
}
