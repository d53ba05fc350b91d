#include "callcount/model/tree.h"

enum { FIRST_SLOT_COUNT = 1024 };

static Node *new_node(Tree *tree, Node *parent, const Function *function)
{
    Node *node = arena_alloc(&tree->arena, sizeof *node);

    *node = (Node){function, parent, .anchor = node, .index = (uint32_t)tree->nodes.count,
                   .thread = parent ? parent->thread : ALL_THREADS};
    ARRAY_PUSH(tree->nodes, node);
    return node;
}

// The slot of the link that is like KEY, or the empty one where it belongs.
static Link **find_slot(const Tree *tree, const Link *key, bool compares_recursion)
{
    uint64_t hash =
        hash_pair((uintptr_t)key->caller, ((uintptr_t)key->site << 16) + key->function_id);

    for (size_t index = hash >> tree->shift;; index = (index + 1) & (tree->slot_count - 1)) {
        const Link *link = tree->slots[index];
        if (!link || (link->caller == key->caller && link->site == key->site &&
                      link->function_id == key->function_id &&
                      (!compares_recursion || link->is_recursive == key->is_recursive)))
            return &tree->slots[index];
    }
}

static void resize_slots(Tree *tree, size_t slot_count)
{
    Tree old = *tree;
    size_t cursor = 0;

    tree->slots = host_alloc(slot_count * sizeof(Link *));
    tree->slot_count = slot_count;
    tree->shift = 64 - floor_log2(slot_count);
    for (Link *link; (link = tree_next_link(&old, &cursor));)
        *find_slot(tree, link, true) = link;
    host_free(old.slots);
}

static Link *add_link(Tree *tree, const Link *description)
{
    Link *link = arena_alloc(&tree->arena, sizeof *link + tree->event_count * sizeof(uint64_t));

    *link = *description;
    if (2 * ++tree->link_count > tree->slot_count)
        resize_slots(tree, 2 * tree->slot_count);
    *find_slot(tree, link, true) = link;
    return link;
}

void tree_init(Tree *tree, size_t event_count, size_t most_paths)
{
    *tree = (Tree){.event_count = event_count, .most_paths = most_paths};
    resize_slots(tree, FIRST_SLOT_COUNT);
}

void tree_free(Tree *tree)
{
    ARRAY_FREE(tree->nodes);
    map_free(&tree->origins);
    map_free(&tree->folded_nodes);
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

    for (Link *link; (link = tree_next_link(tree, &cursor));) {
        link->calls = 0;
        for (size_t event = 0; event < tree->event_count; event++)
            link->costs[event] = 0;
    }
}

static bool is_on_path(const Node *node, const Function *function)
{
    for (node = node->anchor; node->function; node = node->parent->anchor)
        if (node->function == function)
            return true;
    return false;
}

// NULL if there is none yet.
static Node *find_callee(Node *caller, const Function *function, bool is_recursive)
{
    Node *owner = is_recursive ? caller->anchor : caller;

    if (function == caller->function)
        return caller;
    if (function == owner->function)
        return owner;
    Node *member = owner->first_member;
    while (member && member->function != function)
        member = member->next_member;
    return member;
}

static Node *add_callee(Tree *tree, Node *caller, const Function *function, bool is_recursive)
{
    Node *owner = is_recursive ? caller->anchor : caller;
    Node *node = new_node(tree, caller, function);

    if (is_recursive)
        node->anchor = owner;
    node->next_member = owner->first_member;
    owner->first_member = node;
    return node;
}

Link *tree_link(Tree *tree, Node *caller, const Site *site, const Function *function)
{
    Link wanted = {caller, site, .function_id = function->id};
    Link *link = *find_slot(tree, &wanted, false);

    if (link)
        return link;
    wanted.is_recursive = is_on_path(caller, function);
    wanted.callee = find_callee(caller, function, wanted.is_recursive);
    if (!wanted.callee)
        wanted.callee = add_callee(tree, caller, function, wanted.is_recursive);
    return add_link(tree, &wanted);
}

Link *tree_root_link(Tree *tree, ThreadNumber thread, const Function *function)
{
    Node *origin = map_get(&tree->origins, thread, 0);

    if (!origin) {
        origin = new_node(tree, NULL, NULL);
        origin->thread = thread;
        map_put(&tree->origins, thread, 0, origin);
    }
    return tree_link(tree, origin, NULL, function);
}

static Node *nearest_whole(Node *node)
{
    return node_is_folded(node) ? node->parent : node;
}

static Node *folded_callee(Tree *tree, const Link *link, const Function *function, const Node *root)
{
    uint64_t key = (uint64_t)function->id << 1 | link->is_recursive;
    Node *node = map_get(&tree->folded_nodes, root->index, key);

    if (!node) {
        node = new_node(tree, nearest_whole(link->caller), function);
        node->anchor = NULL;
        map_put(&tree->folded_nodes, root->index, key, node);
    }
    return node;
}

Link *tree_link_when_full(Tree *tree, Node *caller, const Site *site, const Function *function,
                          const Node *root, bool is_recursive)
{
    Link wanted = {caller, site, function->id, .is_recursive = is_recursive};
    Link *link = *find_slot(tree, &wanted, true);

    if (link)
        return link;
    if (!node_is_folded(caller))
        wanted.callee = find_callee(caller, function, is_recursive);
    if (!wanted.callee)
        wanted.callee = folded_callee(tree, &wanted, function, root);
    return add_link(tree, &wanted);
}

static Node *common_ancestor(Node *first, Node *second)
{
    while (first != second) {
        if (first->index > second->index)
            first = first->parent;
        else
            second = second->parent;
    }
    return first;
}

void tree_place_folded_nodes(Tree *tree)
{
    for (bool has_moved = tree->folded_nodes.count > 0; has_moved;) {
        size_t cursor = 0;
        has_moved = false;
        for (const Link *link; (link = tree_next_link(tree, &cursor));) {
            Node *node = link->callee;
            if (!node_is_folded(node))
                continue;
            Node *parent = common_ancestor(node->parent, nearest_whole(link->caller));
            has_moved |= parent != node->parent;
            node->parent = parent;
        }
    }
}
