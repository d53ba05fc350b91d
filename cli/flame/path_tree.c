#include "cli/flame/path_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/flame/branches.h"
#include "cli/render/table.h"
#include "cli/support/compact_index.h"

// A node in the order of its making. Entry 0 stands above the roots.
typedef struct {
    PathNode *node;
    size_t parent;
} Entry;

typedef struct {
    PathTree *tree;
    const Labels *labels;
    Map labels_by_function;
    ARRAY(Entry) entries;
    CompactIndex numbers; // By parent and label.
} Builder;

char *path_tree_label(const Labels *labels, const Function *function)
{
    return labels_function(labels, function, profile_knows(function->name));
}

static const Name *label_of(Builder *builder, const Function *function)
{
    if (!function)
        return names_intern(&builder->tree->labels, GAP_LABEL);

    const Name *label = map_get(&builder->labels_by_function, function->index, 0);
    if (!label) {
        char *text = path_tree_label(builder->labels, function);
        label = names_intern(&builder->tree->labels, text);
        map_put(&builder->labels_by_function, function->index, 0, (void *)label);
        host_free(text);
    }
    return label;
}

// Entry 0 has no key, so the index counts from entry 1.
static IndexKey key_of_entry(const void *builder, size_t number)
{
    const Entry *entry = &((const Builder *)builder)->entries.items[number + 1];

    return (IndexKey){entry->parent, (uintptr_t)entry->node->label};
}

static size_t entry_below(Builder *builder, size_t parent, const Name *label,
                          const Function *function)
{
    size_t number =
        1 + compact_index_number(&builder->numbers, (IndexKey){parent, (uintptr_t)label});

    if (number == builder->entries.count) {
        PathTree *tree = builder->tree;
        PathNode *node =
            arena_alloc(&tree->arena, sizeof *node + tree->weights->count * sizeof *node->own);
        node->label = label;
        node->function = function;
        node->depth = parent ? builder->entries.items[parent].node->depth + 1 : 0;
        ARRAY_PUSH(builder->entries, (Entry){node, parent});
    }
    return number;
}

static const Profile *profile_on(const PathTree *tree, Side side)
{
    return tree->lineup ? tree->lineup->profiles[side] : tree->profile;
}

static Column weight_on(const PathTree *tree, Side side, size_t index)
{
    Column weight = tree->weights->items[index];

    if (tree->lineup)
        weight.event = tree->lineup->events[side].items[weight.event];
    return weight;
}

// Adds the weights from FIRST up to END. A function and a piece that the compiler split off it are
// one node of a change, since the other build may have them in one piece.
static void add_branches(Builder *builder, Side side, size_t first, size_t end)
{
    const PathTree *tree = builder->tree;
    Arena costs = {0};
    Branches branches = branches_of(profile_on(tree, side), weight_on(tree, side, first), &costs);
    size_t *numbers = host_alloc(branches.count * sizeof *numbers);

    for (size_t i = 0; i < branches.count; i++) {
        const Branch *branch = &branches.items[i];
        const Function *function = tree->lineup && branch->function
                                       ? lineup_joint(tree->lineup, side, branch->function)
                                       : branch->function;
        const Name *label = label_of(builder, function);
        size_t parent = branch->parent == NO_PATH ? 0 : numbers[branch->parent];
        bool is_piece = parent && label == builder->entries.items[parent].node->label &&
                        branch->function != branches.items[branch->parent].function;

        numbers[i] = is_piece ? parent : entry_below(builder, parent, label, function);
        PathNode *node = builder->entries.items[numbers[i]].node;
        node->calls[side] += is_piece ? 0 : branch->calls;
        node->own[first][side] += branch->self;
        for (size_t weight = first + 1; weight < end; weight++)
            node->own[weight][side] += branch->costs[weight_on(tree, side, weight).event];
    }
    host_free(numbers);
    ARRAY_FREE(branches);
    arena_free(&costs);
}

// An estimate follows one weight, so each has paths of its own.
static void add_profile(Builder *builder, Side side)
{
    size_t count = builder->tree->weights->count;
    size_t step = profile_on(builder->tree, side)->has_call_graph_only ? 1 : count;

    for (size_t first = 0; first < count; first += step)
        add_branches(builder, side, first, first + step);
}

// By parent, and then last name first: siblings go on a stack.
static int compare_entries(const void *first, const void *second)
{
    const Entry *a = *(const Entry *const *)first, *b = *(const Entry *const *)second;

    return a->parent != b->parent ? compare_u64(a->parent, b->parent)
                                  : strcmp(b->node->label->text, a->node->label->text);
}

static void list_nodes(const Builder *builder)
{
    const Entry *entries = builder->entries.items;
    size_t count = builder->entries.count - 1;
    const Entry **sorted = host_alloc(count * sizeof(Entry *));
    size_t *first_children = host_alloc((count + 1) * sizeof *first_children);
    ARRAY(const Entry *) stack = {0};

    for (size_t i = 0; i < count; i++)
        sorted[i] = &entries[i + 1];
    qsort(sorted, count, sizeof(Entry *), compare_entries);
    for (size_t i = count; i-- > 0;)
        first_children[sorted[i]->parent] = i;

    ARRAY_PUSH(stack, entries);
    while (stack.count) {
        const Entry *entry = stack.items[--stack.count];
        size_t number = (size_t)(entry - entries);
        if (number)
            ARRAY_PUSH(builder->tree->nodes, entry->node);
        for (size_t i = first_children[number]; i < count && sorted[i]->parent == number; i++)
            ARRAY_PUSH(stack, sorted[i]);
    }
    ARRAY_FREE(stack);
    host_free(first_children);
    host_free(sorted);
}

static PathTree filled(PathTree tree, const Labels *labels)
{
    Builder builder = {&tree, labels, .numbers = {key_of_entry, .owner = &builder}};

    ARRAY_PUSH(builder.entries, (Entry){0});
    for (Side side = tree.lineup ? BEFORE : AFTER; side < SIDES; side++)
        add_profile(&builder, side);
    compact_index_free(&builder.numbers);
    map_free(&builder.labels_by_function);
    list_nodes(&builder);
    ARRAY_FREE(builder.entries);
    return tree;
}

PathTree path_tree_of(const Profile *profile, const ColumnList *weights, const Labels *labels)
{
    return filled((PathTree){profile, .weights = weights}, labels);
}

PathTree path_tree_of_change(const Lineup *lineup, const ColumnList *weights, const Labels *labels)
{
    return filled((PathTree){&lineup->joint, lineup, .weights = weights}, labels);
}

static double largest_share(const PathTree *tree, const PathNode *node)
{
    double share = 0;

    for (Side side = BEFORE; side < SIDES; side++)
        for (size_t i = 0; i < tree->weights->count; i++)
            if (node->own[i][side])
                share = fmax(share, (double)node->own[i][side] /
                                        (double)column_count(weight_on(tree, side, i),
                                                             &profile_on(tree, side)->totals));
    return share;
}

// For host_free. Each includes those below it, so that no node outranks its caller.
static double *ranks_of_nodes(const PathTree *tree)
{
    size_t count = tree->nodes.count;
    double *ranks = host_alloc(count * sizeof *ranks);
    double *below = host_alloc((count + 1) * sizeof *below); // By depth: what awaits its parent.

    for (size_t i = count; i-- > 0;) {
        const PathNode *node = tree->nodes.items[i];
        ranks[i] = largest_share(tree, node) + below[node->depth + 1];
        below[node->depth + 1] = 0;
        below[node->depth] += ranks[i];
    }
    host_free(below);
    return ranks;
}

static int compare_ranks(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;

    return (a < b) - (a > b);
}

static double highest_rank_beyond(const double *ranks, size_t count, size_t most)
{
    double *sorted = memcpy(host_alloc(count * sizeof *ranks), ranks, count * sizeof *ranks);

    qsort(sorted, count, sizeof *sorted, compare_ranks);
    double rank = sorted[most];
    host_free(sorted);
    return rank;
}

static void add_weights(const PathTree *tree, PathNode *sum, const PathNode *node)
{
    for (size_t i = 0; i < tree->weights->count; i++)
        for (Side side = BEFORE; side < SIDES; side++)
            sum->own[i][side] += node->own[i][side];
}

bool path_tree_limit(PathTree *tree, size_t most)
{
    size_t count = tree->nodes.count, kept = 0, open_depth = 0;
    bool has_rest = false;

    if (count <= most)
        return false;
    double *ranks = ranks_of_nodes(tree), dropped = highest_rank_beyond(ranks, count, most);
    PathNode **rests = host_alloc((count + 1) * sizeof(PathNode *)); // By depth, on the kept path.
    for (size_t i = 0; i < count; i++) {
        PathNode *node = tree->nodes.items[i];
        open_depth = min_u64(open_depth, node->depth);
        if (ranks[i] > dropped) {
            rests[++open_depth] = NULL;
            tree->nodes.items[kept++] = node;
        } else if (rests[open_depth]) {
            add_weights(tree, rests[open_depth], node);
        } else if (ranks[i] > 0) {
            node->label = names_intern(&tree->labels, PATH_TREE_REST);
            node->function = NULL;
            node->calls[BEFORE] = node->calls[AFTER] = 0;
            tree->nodes.items[kept++] = rests[open_depth] = node;
            has_rest = true;
        }
    }
    tree->nodes.count = kept;
    host_free(rests);
    host_free(ranks);
    return has_rest;
}

bool path_tree_is_estimated(const PathTree *tree)
{
    return profile_on(tree, BEFORE)->has_call_graph_only ||
           profile_on(tree, AFTER)->has_call_graph_only;
}

bool path_tree_counts_calls(const PathTree *tree)
{
    for (Side side = BEFORE; side < SIDES; side++)
        if (!profile_on(tree, side)->has_calls || profile_has_stacks(profile_on(tree, side)))
            return false;
    return true;
}

void path_tree_free(PathTree *tree)
{
    ARRAY_FREE(tree->nodes);
    names_free(&tree->labels);
    arena_free(&tree->arena);
}
