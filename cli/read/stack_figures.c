// A new event can turn up in the last sample, so the profile gets its figures only at the end.
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/profile/decimals.h"
#include "cli/profile/inclusive.h"
#include "cli/profile/instructions.h"
#include "cli/profile/packed_lines.h"
#include "cli/read/stacks.h"
#include "cli/support/status.h"

static IndexKey key_of(const CallPath *path)
{
    bool is_root = path->parent == NO_PATH;
    uint64_t callee = (uint64_t)inlined_call_id(path->chain) << 32 | path->function->index;

    return (IndexKey){is_root ? path->thread : path->parent, callee << 1 | is_root};
}

static IndexKey key_of_number(const void *profile, size_t number)
{
    return key_of(&((const Profile *)profile)->paths.items[number]);
}

static size_t find_path(Profile *profile, CompactIndex *paths, CallPath path)
{
    if (!profile->paths.count)
        *paths = (CompactIndex){key_of_number, .owner = profile};

    size_t number = compact_index_number(paths, key_of(&path));
    if (number == profile->paths.count)
        ARRAY_PUSH(profile->paths, path);
    return number;
}

size_t stacks_extend_path(Profile *profile, CompactIndex *paths, size_t parent, Function *function,
                          uint64_t thread)
{
    return find_path(profile, paths, (CallPath){parent, function, .thread = thread});
}

// A large total gets fewer decimals, which leaves room to compare it with others and to add it up.
static unsigned affordable_decimals(const Stacks *stacks, const SampledEvent *event)
{
    const long double most = 1e16L;
    long double total = event->total;
    unsigned decimals = stacks->decimals;

    ARRAY_FOR_EACH (fraction, stacks->fractions)
        total += *fraction;
    if (total >= UINT64_MAX)
        input_fail(stacks->input, "the counts add up to more than 64 bits hold");
    while (decimals && total * decimals_scale(decimals) > most)
        decimals--;
    return decimals;
}

// What rounding takes from one node goes to the next, so that the total stays.
static void join_fractions(Stacks *stacks, SampledEvent *event)
{
    Profile *profile = stacks->profile;
    long double carried = 0;
    size_t vanished = 0;

    profile->decimals = affordable_decimals(stacks, event);
    uint64_t scale = decimals_scale(profile->decimals);
    ARRAY_FOR_EACH (weight, event->weights)
        *weight *= scale;
    for (size_t node = 0; node < stacks->fractions.count; node++) {
        if (stacks->fractions.items[node] == 0)
            continue;
        carried += stacks->fractions.items[node] * scale;
        long double units = fmaxl(roundl(carried), 0);
        carried -= units;
        event->weights.items[node] += (uint64_t)units;
        vanished += !event->weights.items[node];
    }
    if (vanished)
        give_warning("%s: stacks whose weight is 0 to %u decimal places are left out: %s",
                     stacks->input->name, profile->decimals, text_grouped(vanished).text);
    ARRAY_FREE(stacks->fractions);
}

static void describe_event(Profile *profile, const SampledEvent *event)
{
    bool is_plain = text_equals(event->name->text, PLAIN_SAMPLES);

    profile_describe(
        profile, word_format(SAMPLES_DESCRIPTION "%s%s%s", word_counted(event->samples, "sample"),
                             is_plain ? "" : " of ", is_plain ? "" : event->name->text));
}

static void allocate_figures(Profile *profile)
{
    profile->totals = profile_new_figures(profile);
    ARRAY_FOR_EACH (function, profile->functions)
        (*function)->figures = profile_new_figures(profile);
    ARRAY_FOR_EACH (path, profile->paths)
        path->figures = profile_inclusive_figures(profile);
}

static StackSpot spot_of(Profile *profile, const StackNode *node)
{
    return node->spot ? *node->spot : (StackSpot){.position.file = profile_unknown_name(profile)};
}

// In paths, the lines of a chain do not matter.
static const InlinedCall *chain_in_paths(const StackNode *node)
{
    return node->spot ? inlined_chain(node->spot->chain) : NULL;
}

// Returns the path of each node, for host_free.
static size_t *make_paths(const Stacks *stacks)
{
    size_t *paths = host_alloc(stacks->nodes.count * sizeof *paths);
    CompactIndex index = {0};

    for (size_t i = 0; i < stacks->nodes.count; i++) {
        const StackNode *node = &stacks->nodes.items[i];
        CallPath path = {NO_PATH, node->function, .thread = node->thread};
        if (node->parent != NO_PATH) {
            path.parent = paths[node->parent];
            path.chain = chain_in_paths(&stacks->nodes.items[node->parent]);
        }
        paths[i] = find_path(stacks->profile, &index, path);
    }
    compact_index_free(&index);
    return paths;
}

// Returns whether any is more than 0.
static bool take_weights(const Stacks *stacks, size_t node, uint64_t *counts)
{
    bool has_any = false;

    for (size_t i = 0; i < stacks->events.count; i++) {
        const SampledEvent *event = &stacks->events.items[i];
        counts[i] = node < event->weights.count ? event->weights.items[node] : 0;
        has_any |= counts[i] != 0;
    }
    return has_any;
}

static void add_line(const Stacks *stacks, const StackNode *node, uint64_t *counts)
{
    Profile *profile = stacks->profile;
    StackSpot spot = spot_of(profile, node);

    if (stacks->detail & WITH_LINES)
        profile_add_counts(profile, profile_line(profile, node->function, spot.position)->self,
                           counts);
    else if (stacks->detail & WITH_PACKED_LINES || spot.chain)
        packed_lines_add(profile, &(Line){node->function, spot.position, counts, spot.chain},
                         profile->events.count);
    if (stacks->has_addresses)
        instructions_add(profile,
                         (Instruction){node->function, spot.address, spot.position, spot.chain,
                                       .counts = counts},
                         profile->events.count);
}

static void add_share(Profile *profile, Map *shares, PathShare share, const uint64_t *counts)
{
    share.self = map_get(shares, share.path, share.chain->id);
    if (!share.self) {
        share.self = profile_new_roomy_counts(profile);
        map_put(shares, share.path, share.chain->id, share.self);
        ARRAY_PUSH(profile->path_shares, share);
    }
    profile_add_counts(profile, share.self, counts);
}

static int compare_shares(const void *first, const void *second)
{
    const PathShare *a = first, *b = second;

    return a->path != b->path ? compare_u64(a->path, b->path)
                              : compare_u64(a->chain->id, b->chain->id);
}

// Most paths only lead to others, and need no self costs of their own.
static void add_self_costs(const Stacks *stacks, const size_t *paths)
{
    Profile *profile = stacks->profile;
    uint64_t counts[MOST_EVENTS];
    Map shares = {0};

    for (size_t i = 0; i < stacks->nodes.count; i++) {
        const StackNode *node = &stacks->nodes.items[i];
        Figures *figures = &profile->paths.items[paths[i]].figures;
        if (!take_weights(stacks, i, counts))
            continue;
        if (figures->self == profile->zeros)
            figures->self = profile_new_roomy_counts(profile);
        profile_add_counts(profile, figures->self, counts);
        add_line(stacks, node, counts);
        if (chain_in_paths(node))
            add_share(profile, &shares, (PathShare){paths[i], .chain = chain_in_paths(node)},
                      counts);
    }
    ARRAY_SORT(profile->path_shares, compare_shares);
    map_free(&shares);
}

static void add_call(const Stacks *stacks, const StackNode *caller, const Function *callee,
                     uint64_t *counts)
{
    Profile *profile = stacks->profile;
    StackSpot spot = spot_of(profile, caller);
    CallSite *site =
        profile_call_site_in(profile, caller->function, spot.chain, callee, spot.position);

    profile_add_counts(profile, site->figures.inclusive, counts);
    if (stacks->has_addresses)
        instructions_add(profile,
                         (Instruction){caller->function, spot.address, spot.position, spot.chain,
                                       counts, .callee = callee},
                         profile->events.count);
}

// As in callcount's profiles, a call of a function that is already running adds no inclusive cost.
// This makes the weights inclusive.
static void add_calls(Stacks *stacks, const size_t *paths)
{
    Profile *profile = stacks->profile;
    uint64_t counts[MOST_EVENTS];

    for (size_t i = stacks->nodes.count; i--;) {
        const StackNode *node = &stacks->nodes.items[i];
        if (node->parent == NO_PATH)
            continue;
        take_weights(stacks, i, counts);
        for (size_t event = 0; event < stacks->events.count; event++)
            if (counts[event])
                stacks->events.items[event].weights.items[node->parent] += counts[event];
        add_call(stacks, &stacks->nodes.items[node->parent], node->function,
                 profile->paths.items[paths[i]].is_reentry ? profile->zeros : counts);
    }
}

static void free_stacks(Stacks *stacks)
{
    ARRAY_FOR_EACH (event, stacks->events)
        ARRAY_FREE(event->weights);
    ARRAY_FREE(stacks->events);
    ARRAY_FREE(stacks->nodes);
    ARRAY_FREE(stacks->frames);
    map_free(&stacks->positions);
    map_free(&stacks->spots);
    arena_free(&stacks->arena);
}

void stacks_finish(Stacks *stacks, const char *origin)
{
    Profile *profile = stacks->profile;

    compact_index_free(&stacks->node_index);
    ARRAY_FOR_EACH (event, stacks->events) {
        ARRAY_PUSH(profile->events, event->name);
        if (!origin)
            describe_event(profile, event);
    }
    if (origin)
        profile_describe(profile, word_format(SAMPLES_DESCRIPTION "%s", origin));
    if (stacks->fractions.count)
        join_fractions(stacks, stacks->events.items);

    size_t *paths = make_paths(stacks);
    allocate_figures(profile);
    add_self_costs(stacks, paths);
    inclusive_costs_of_paths(profile, 0);
    profile_add_up_paths(profile);
    if (!(stacks->detail & (WITHOUT_CALL_SITES | PATHS_SUFFICE)))
        add_calls(stacks, paths);
    instructions_settle(profile);
    profile->lacks_addresses = !stacks->has_addresses;
    profile->has_calls = true;
    profile->part_count = 1;
    host_free(paths);
    free_stacks(stacks);
}
