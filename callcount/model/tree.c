#include "callcount/model/tree.h"

enum { FIRST_SLOT_COUNT = 1024 };

static Node *new_node(Tree *tree, Node *parent, const Function *function)
{
    Node *node = arena_alloc(&tree->arena, sizeof *node);

    *node = (Node){function, parent, .anchor = node, .index = tree->nodes.count};
    ARRAY_PUSH(tree->nodes, node);
    return node;
}

static void resize_slots(Tree *tree, size_t slot_count)
{
    Tree old = *tree;
    size_t cursor = 0;

    tree->slots = host_alloc(slot_count * sizeof(Link *));
    tree->slot_count = slot_count;
    tree->shift = 64 - floor_log2(slot_count);
    for (Link *link; (link = tree_next_link(&old, &cursor));)
        *tree_slot(tree, link->caller, link->site, link->function) = link;
    host_free(old.slots);
}

void tree_init(Tree *tree)
{
    *tree = (Tree){0};
    tree->origin = new_node(tree, NULL, NULL);
    resize_slots(tree, FIRST_SLOT_COUNT);
}

void tree_free(Tree *tree)
{
    ARRAY_FREE(tree->nodes);
    host_free(tree->slots);
    arena_free(&tree->arena);
}

Link *tree_next_link(const Tree *tree, size_t *cursor)
{
    while (*cursor < tree->slot_count) {
        Link *link = tree->slots[(*cursor)++];
        if (link)
            return link;
    }
    return NULL;
}

void tree_zero_counts(Tree *tree)
{
    size_t cursor = 0;

    for (Link *link; (link = tree_next_link(tree, &cursor));)
        link->calls = link->cost = 0;
}

static bool is_on_path(const Node *node, const Function *function)
{
    for (node = node->anchor; node->function; node = node->parent->anchor)
        if (node->function == function)
            return true;
    return false;
}

static Node *callee_of(Tree *tree, Node *caller, const Function *function)
{
    if (function == caller->function)
        return caller;
    bool is_reentry = is_on_path(caller, function);
    Node *owner = is_reentry ? caller->anchor : caller;

    for (Node *member = owner->first_member; member; member = member->next_member)
        if (member->function == function)
            return member;
    if (is_reentry && owner->function == function)
        return owner;
    Node *node = new_node(tree, caller, function);
    if (is_reentry)
        node->anchor = owner;
    node->next_member = owner->first_member;
    owner->first_member = node;
    return node;
}

Link *tree_add_link(Tree *tree, Node *caller, const Site *site, const Function *function)
{
    Link *link = arena_alloc(&tree->arena, sizeof *link);

    *link = (Link){caller, site, function, .callee = callee_of(tree, caller, function)};
    if (2 * ++tree->link_count > tree->slot_count)
        resize_slots(tree, 2 * tree->slot_count);
    *tree_slot(tree, caller, site, function) = link;
    return link;
}
