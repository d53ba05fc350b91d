// The calling-context tree: a node for each call path, and a link for each way from one to another.
//
// All counts are kept on the links. A node's self cost is what enters it less what leaves it.
//
// Recursion is folded. A node whose function is not yet on its path is an anchor. Until the next
// anchor, all re-entries of one function share a node. So a node's path holds exactly the
// functions that are on the stack, which is what inclusive costs depend on.
#pragma once

#include "callcount/model/program.h"

typedef struct Node {
    const Function *function;
    struct Node *parent; // The first caller.
    struct Node *anchor; // The nearest one on the path; may be the node itself.

    // The anchors that this node calls and, if it is an anchor, the re-entries that share it.
    struct Node *first_member, *next_member;

    size_t index; // In Tree.nodes, where parents come first.
} Node;

typedef struct Link {
    Node *caller;
    const Site *site;
    const Function *function; // The callee's, so that a lookup need not visit that node.
    Node *callee;
    uint64_t calls;
    uint64_t cost; // Inclusive.
} Link;

typedef struct {
    Node *origin; // Above the roots. It has no function.
    ARRAY(Node *) nodes;
    Link **slots; // Open addressing, at most half full.
    size_t link_count, slot_count;
    unsigned shift;
    Arena arena;
} Tree;

void tree_init(Tree *tree);
void tree_free(Tree *tree);
void tree_zero_counts(Tree *tree);

// Start with *CURSOR at 0. Returns NULL after the last link.
Link *tree_next_link(const Tree *tree, size_t *cursor);

// Use tree_link.
Link *tree_add_link(Tree *tree, Node *caller, const Site *site, const Function *function);

// The link's slot, or the empty one where it belongs.
ALWAYS_INLINE Link **tree_slot(const Tree *tree, const Node *caller, const Site *site,
                               const Function *function)
{
    uint64_t hash = hash_pair((uintptr_t)caller, ((uintptr_t)site << 16) + (uintptr_t)function);

    for (size_t index = hash >> tree->shift;; index = (index + 1) & (tree->slot_count - 1)) {
        const Link *link = tree->slots[index];
        if (!link || (link->caller == caller && link->site == site && link->function == function))
            return &tree->slots[index];
    }
}

// Makes the link, and the node that it leads to, if they are new.
ALWAYS_INLINE Link *tree_link(Tree *tree, Node *caller, const Site *site, const Function *function)
{
    Link *link = *tree_slot(tree, caller, site, function);
    return USUALLY(link) ? link : tree_add_link(tree, caller, site, function);
}

// Whether the callee is already on the stack.
static inline bool link_is_recursive(const Link *link)
{
    return link->callee->anchor == link->caller->anchor;
}
