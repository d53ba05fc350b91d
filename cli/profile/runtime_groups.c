#include "cli/profile/runtime_groups.h"

#include <string.h>

#include "base/text.h"
#include "cli/names/function_names.h"
#include "cli/names/runtime_code.h"
#include "cli/profile/inclusive.h"
#include "cli/profile/packed_lines.h"

#define LOADER_GROUP "(dynamic loader)"

enum { MOST_GROUPS = 2 };

typedef struct {
    RuntimePart part;
    Function *group; // That it went into, or NULL.
    bool is_changed; // It took or gave costs.
    bool is_left;    // Of a changed one: it still has a row.
} Member;

typedef struct {
    Profile *profile;
    Member *members; // By function.
    GroupLines lines;
} Grouping;

static Member *member_of(const Grouping *grouping, const Function *function)
{
    return &grouping->members[function->index];
}

static void move_self_costs(const Profile *profile, Function *from, Function *to,
                            const uint64_t *counts)
{
    for (size_t event = 0; event < profile->events.count; event++) {
        uint64_t moved = min_u64(counts[event], from->figures.self[event]);
        from->figures.self[event] -= moved;
        to->figures.self[event] += moved;
    }
}

static void join_group(Grouping *grouping, Function *function, Function **group, const char *name)
{
    Profile *profile = grouping->profile;

    if (!*group) {
        *group = profile_function(profile, function->object, profile_unknown_name(profile),
                                  profile_name(profile, name));
        (*group)->is_group = true;
        *member_of(grouping, *group) = (Member){.is_changed = true, .is_left = true};
    }
    member_of(grouping, function)->group = *group;
    move_self_costs(profile, function, *group, function->figures.self);
}

// Returns whether any function is the loader's or the allocator's.
static bool find_members(Grouping *grouping)
{
    Profile *profile = grouping->profile;
    bool counts_paths = profile->has_calls && !profile_has_stacks(profile), has_any = false;
    Function *loader = NULL, *allocator = NULL;

    for (size_t i = 0, count = profile->functions.count; i < count; i++) {
        Function *function = profile->functions.items[i];
        RuntimePart part =
            runtime_part(function->name->text, function->file->text, function->object->text);
        if (part == RUNTIME_OTHER)
            continue;
        has_any = true;
        grouping->members[i] = (Member){part, .is_changed = true};
        if (part == RUNTIME_LOADER)
            join_group(grouping, function, &loader, LOADER_GROUP);
        else if (!counts_paths)
            join_group(grouping, function, &allocator, ALLOCATOR_GROUP);
    }
    return has_any;
}

// Without the C library's debug symbols, the allocator's inner functions have only addresses.
static bool is_part_of(const Grouping *grouping, const Function *callee, const Function *caller)
{
    if (callee->is_group)
        return callee == caller;
    return member_of(grouping, caller)->part == RUNTIME_ALLOCATOR &&
           (member_of(grouping, callee)->part == RUNTIME_WITHIN_ALLOCATOR ||
            (callee->object == caller->object && function_is_address(callee->name->text)));
}

static void absorb_path(Grouping *grouping, CallPath *outer, const CallPath *path)
{
    Profile *profile = grouping->profile;

    if (outer->figures.self == profile->zeros)
        outer->figures.self = profile_new_roomy_counts(profile);
    profile_add_counts(profile, outer->figures.self, path->figures.self);
    if (path->function->is_group)
        return;
    member_of(grouping, path->function)->is_changed = true;
    path->function->figures.calls -= min_u64(path->figures.calls, path->function->figures.calls);
    move_self_costs(profile, path->function, outer->function, path->figures.self);
}

// The loader's first function ends in a jump to the program, which is no part of its cost.
static bool starts_program(const Grouping *grouping, const CallPath *path, const CallPath *parent)
{
    return parent->parent == NO_PATH &&
           member_of(grouping, parent->function)->part == RUNTIME_LOADER &&
           !path->function->is_group && !profile_has_stacks(grouping->profile) &&
           !path->function->is_inlined;
}

static void join_paths(Grouping *grouping)
{
    Profile *profile = grouping->profile;
    CallPath *old = profile->paths.items;
    size_t count = profile->paths.count, *indices = host_alloc(count * sizeof *indices);

    memset(&profile->paths, 0, sizeof profile->paths);
    for (size_t i = 0; i < count; i++) {
        CallPath path = old[i];
        Function *group = member_of(grouping, path.function)->group;
        path.function = group ? group : path.function;
        if (path.parent != NO_PATH)
            path.parent =
                starts_program(grouping, &path, &old[path.parent]) ? NO_PATH : indices[path.parent];

        if (path.parent != NO_PATH &&
            is_part_of(grouping, path.function, profile->paths.items[path.parent].function)) {
            absorb_path(grouping, &profile->paths.items[path.parent], &path);
            indices[i] = path.parent;
            continue;
        }
        member_of(grouping, path.function)->is_left = true;
        memset(path.figures.inclusive, 0, profile->events.count * sizeof(uint64_t));
        indices[i] = profile->paths.count;
        ARRAY_PUSH(profile->paths, path);
    }
    host_free(indices);
    host_free(old);
}

static bool has_new_inclusive_costs(const Grouping *grouping, const Function *function)
{
    const Member *member = member_of(grouping, function);

    return member->is_changed && member->is_left && member->part != RUNTIME_ALLOCATOR;
}

// Without paths, a group's inclusive costs are its own.
static void add_inclusive_costs(const Grouping *grouping)
{
    Profile *profile = grouping->profile;

    ARRAY_FOR_EACH (entry, profile->functions) {
        Figures *figures = &(*entry)->figures;
        if (!has_new_inclusive_costs(grouping, *entry))
            continue;
        figures->inclusive = profile_new_roomy_counts(profile);
        if (!profile->paths.count)
            profile_add_counts(profile, figures->inclusive, figures->self);
    }
    inclusive_costs_of_paths(profile, 0);
    ARRAY_FOR_EACH (path, profile->paths)
        if (!path->is_reentry && has_new_inclusive_costs(grouping, path->function))
            profile_add_counts(profile, path->function->figures.inclusive, path->figures.inclusive);
}

static void keep_line(void *context, const Line *line)
{
    const Grouping *grouping = context;
    const Member *member = member_of(grouping, line->function);
    Line kept = *line;

    if (member->group && grouping->lines == MEMBERS_LINES)
        kept.function = member->group;
    else if (member->is_changed)
        return;
    packed_lines_add(grouping->profile, &kept, grouping->profile->events.count);
}

static void join_lines(Grouping *grouping)
{
    Profile *profile = grouping->profile;

    packed_lines_pack_all(profile);
    if (!profile->packed_lines.runs.count)
        return;
    packed_lines_repack(profile, keep_line, grouping);
    ARRAY_FOR_EACH (entry, profile->functions) {
        Function *function = *entry;
        if (function->is_group && grouping->lines == MEMBERS_LINES)
            continue;
        if (member_of(grouping, function)->is_changed && member_of(grouping, function)->is_left)
            packed_lines_add(profile,
                             &(Line){function, {function->file, 0}, .self = function->figures.self},
                             profile->events.count);
    }
}

// What stands for FUNCTION now, or NULL.
static const Function *successor_of(const Grouping *grouping, const Function *function)
{
    const Member *member = member_of(grouping, function);

    return !member->is_changed || member->is_left ? function : member->group;
}

// The keys of the sites hold the numbers of functions, so the two change together.
static void drop_members(const Grouping *grouping)
{
    Profile *profile = grouping->profile;
    ARRAY(CallSite) sites = {0};
    size_t kept = 0;

    const CallSite **sorted = profile_sorted_sites(profile);
    for (size_t i = 0; i < profile->call_sites.count; i++) {
        CallSite site = *sorted[i];
        site.callee = successor_of(grouping, site.callee);
        if (site.callee && !member_of(grouping, site.caller)->is_changed)
            ARRAY_PUSH(sites, site);
    }
    host_free(sorted);
    ARRAY_FOR_EACH (entry, profile->functions) {
        Function *function = *entry;
        if (successor_of(grouping, function) == function) {
            function->index = kept;
            profile->functions.items[kept++] = function;
        }
    }
    profile->functions.count = kept;
    profile_forget_names(profile);
    map_free(&profile->call_sites);
    ARRAY_FOR_EACH (site, sites)
        profile_add_to_call_site(
            profile, profile_call_site(profile, site->caller, site->callee, site->position),
            &site->figures);
    ARRAY_FREE(sites);
}

void runtime_groups_form(Profile *profile, GroupLines lines)
{
    Grouping grouping = {
        profile, host_alloc((profile->functions.count + MOST_GROUPS) * sizeof(Member)), lines};

    profile_forget_names(profile); // So that a group is a new function, whatever the file names.
    if (!profile_is_heap(profile) && find_members(&grouping)) {
        join_paths(&grouping);
        add_inclusive_costs(&grouping);
        join_lines(&grouping);
        drop_members(&grouping);
    }
    host_free(grouping.members);
}

bool runtime_groups_include_allocator(const Profile *profile)
{
    ARRAY_FOR_EACH (function, profile->functions)
        if ((*function)->is_group && text_equals((*function)->name->text, ALLOCATOR_GROUP))
            return true;
    return false;
}
