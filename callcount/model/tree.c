#include "callcount/model/tree.h"

static Node *new_node(Tree *tree, Node *parent, const Function *function)
{
    Node *node = arena_alloc(&tree->arena, sizeof *node);

    *node = (Node){function,
                   path_mixes_new(),
                   .parent = parent,
                   .anchor = node,
                   .index = (uint32_t)tree->nodes.count,
                   .thread = parent ? parent->thread : ALL_THREADS};
    ARRAY_PUSH(tree->nodes, node);
    if (function && *tree_node_tally(tree, function) < MIXES_COUNT_FROM)
        ++*tree_node_tally(tree, function);
    return node;
}

void tree_init(Tree *tree, size_t event_count, size_t most_paths)
{
    *tree = (Tree){.event_count = event_count, .most_paths = most_paths};
    links_init(&tree->links, event_count);
}

void tree_zero_counts(Tree *tree)
{
    for (size_t i = 0; i < tree->links.count; i++) {
        Link *link = links_at(&tree->links, i);
        link->calls = 0;
        for (size_t event = 0; event < tree->event_count; event++)
            link->costs[event] = 0;
    }
    ARRAY_FOR_EACH (node, tree->nodes)
        path_mixes_zero(&(*node)->mixes);
}

void tree_count_mix(Tree *tree, Node *node, const Mix *mix, uint64_t times)
{
    if (USUALLY(node->function == mix->group->function))
        *path_mixes_counter(&node->mixes, &tree->mixes, mix) += times;
}

static bool is_on_path(const Node *node, const Function *function)
{
    for (node = node->anchor; node->function; node = node->parent->anchor)
        if (node->function == function)
            return true;
    return false;
}

static bool is_inlined_on_path(const Node *node, const InlinedFunction *function)
{
    for (node = node->anchor; node->function; node = node->parent->anchor)
        for (const InlinedCall *call = node->called_from; call; call = call->outer)
            if (call->function == function)
                return true;
    return false;
}

static const InlinedCall *chain_of(const Link *link)
{
    return link->site ? inlined_chain(link->site->position.call) : NULL;
}

// Whether LINK brings no function onto the path.
static bool is_reentry(const Link *link)
{
    for (const InlinedCall *call = chain_of(link); call && link->is_recursive; call = call->outer)
        if (!is_inlined_on_path(link->caller, call->function))
            return false;
    return link->is_recursive;
}

static Node *find_reentry(Node *caller, const Function *function)
{
    if (function == caller->function)
        return caller;
    if (function == caller->anchor->function)
        return caller->anchor;
    Node *member = caller->anchor->first_member;
    while (member && (member->function != function || member->anchor == member))
        member = member->next_member;
    return member;
}

// NULL if there is none yet.
static Node *find_callee(const Link *link, const Function *function)
{
    if (is_reentry(link))
        return find_reentry(link->caller, function);
    Node *member = link->caller->first_member;
    while (member && (member->function != function || member->called_from != chain_of(link)))
        member = member->next_member;
    return member;
}

static Node *add_callee(Tree *tree, const Link *link, const Function *function)
{
    Node *node = new_node(tree, link->caller, function), *owner = link->caller;

    if (is_reentry(link))
        node->anchor = owner = link->caller->anchor;
    node->called_from = chain_of(link);
    node->next_member = owner->first_member;
    owner->first_member = node;
    return node;
}

Link *tree_link(Tree *tree, Node *caller, const Site *site, const Function *function)
{
    Link wanted = {caller, site, .function_id = function->id};
    Link *link = links_find(&tree->links, &wanted, false);

    if (link)
        return link;
    if (function->id > tree->highest_function_id) { // Spares a search of thousands of callees.
        tree->highest_function_id = function->id;
    } else {
        wanted.is_recursive = is_on_path(caller, function);
        wanted.callee = find_callee(&wanted, function);
    }
    if (!wanted.callee)
        wanted.callee = add_callee(tree, &wanted, function);
    return links_add(&tree->links, &wanted);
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
    Link *link = links_find(&tree->links, &wanted, true);

    if (link)
        return link;
    if (!node_is_folded(caller))
        wanted.callee = find_callee(&wanted, function);
    if (!wanted.callee)
        wanted.callee = folded_callee(tree, &wanted, function, root);
    return links_add(&tree->links, &wanted);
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
        has_moved = false;
        for (size_t i = 0; i < tree->links.count; i++) {
            const Link *link = links_at(&tree->links, i);
            Node *node = link->callee;
            if (!node_is_folded(node))
                continue;
            Node *parent = common_ancestor(node->parent, nearest_whole(link->caller));
            has_moved |= parent != node->parent;
            node->parent = parent;
        }
    }
}
