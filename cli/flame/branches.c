#include "cli/flame/branches.h"

#include "cli/render/views.h"

// A sample or an allocation holds the stack as it was, so its recursion stays.
static Branches sampled_branches(const Profile *profile, Column weight)
{
    Branches branches = {0};

    ARRAY_FOR_EACH (path, profile->paths)
        ARRAY_PUSH(branches, (Branch){path->parent, path->function, 0,
                                      column_count(weight, &path->figures), path->figures.self});
    return branches;
}

static Branches traced_branches(const Profile *profile, Column weight, Arena *costs)
{
    Table tree = {.profile = profile, .filter = &no_filter};
    Branches branches = {0};

    view_top_down(&tree);
    ARRAY_FOR_EACH (entry, tree.rows) {
        const Row *row = *entry;
        ARRAY_PUSH(branches, (Branch){row->parent ? row->parent->index : NO_PATH, row->function,
                                      row->figures.calls, column_count(weight, &row->figures),
                                      row->figures.self});
    }
    *costs = tree.arena;
    tree.arena = (Arena){0};
    table_free(&tree);
    return branches;
}

Branches branches_of(const Profile *profile, Column weight, Arena *costs)
{
    if (profile->has_call_graph_only)
        return branches_estimated(profile, weight);
    return profile_has_stacks(profile) ? sampled_branches(profile, weight)
                                       : traced_branches(profile, weight, costs);
}
