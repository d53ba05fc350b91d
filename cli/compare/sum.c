#include "cli/compare/sum.h"

#include <stdlib.h>

#include "cli/profile/chains.h"
#include "cli/profile/decimals.h"
#include "cli/profile/extra_events.h"
#include "cli/profile/instructions.h"
#include "cli/profile/packed_lines.h"
#include "cli/profile/sole_calls.h"
#include "cli/support/status.h"

// One profile, on its way into the sum.
typedef struct {
    Sum *sum;
    const Profile *profile;
    size_t events[MOST_EVENTS]; // For each of the sum's, its index in the profile.
    Function **functions;       // For each of the profile's, the sum's.
    Map names;                  // The sum's, by the numbers of the profile's.
    const InlinedCall **chains; // The same.
} Addition;

static void add_count(const Addition *addition, uint64_t *sum, uint64_t count)
{
    if (__builtin_add_overflow(*sum, count, sum))
        fail("%s: with this profile, the counts add up to more than 64 bits hold",
             addition->profile->source->text);
}

static void add_counts(const Addition *addition, uint64_t *sums, const uint64_t *counts)
{
    for (size_t event = 0; event < addition->sum->profile.events.count; event++)
        add_count(addition, &sums[event], counts[addition->events[event]]);
}

static const Name *name_in_sum(Addition *addition, const Name *name)
{
    const Name *known = map_get(&addition->names, name->id, 0);

    if (!known) {
        known = profile_name(&addition->sum->profile, name->text);
        map_put(&addition->names, name->id, 0, (void *)known);
    }
    return known;
}

static Function *function_in_sum(Addition *addition, const Function *function)
{
    return (function->is_inlined ? profile_inlined_function : profile_function)(
        &addition->sum->profile, name_in_sum(addition, function->object),
        name_in_sum(addition, function->file), name_in_sum(addition, function->name));
}

static Position position_in_sum(Addition *addition, Position position)
{
    return (Position){name_in_sum(addition, position.file), position.line};
}

static const InlinedCall *chain_in_sum(const Addition *addition, const InlinedCall *chain)
{
    return addition->chains[inlined_call_id(chain)];
}

// The totals have been added already, and bound these counts.
static void add_line(void *context, const Line *line)
{
    Addition *addition = context;
    Profile *sum = &addition->sum->profile;
    Position position = position_in_sum(addition, line->position);
    Function *function = addition->functions[line->function->index];
    uint64_t counts[MOST_EVENTS];

    for (size_t event = 0; event < sum->events.count; event++)
        counts[event] = line->self[addition->events[event]];
    packed_lines_add(sum, &(Line){function, position, counts, chain_in_sum(addition, line->chain)},
                     sum->events.count);
}

static void copy_line(void *profile, const Line *line)
{
    packed_lines_add(profile, line, ((Profile *)profile)->events.count);
}

// Joins the records of each line whenever they have doubled, which keeps the work linear.
static void compact_lines(Sum *sum)
{
    Profile *profile = &sum->profile;

    if (sum->compacted_size && profile->packed_lines.bytes.count < 2 * sum->compacted_size)
        return;
    if (sum->compacted_size)
        packed_lines_repack(profile, copy_line, profile);
    sum->compacted_size = profile->packed_lines.bytes.count;
}

static void add_sole_call(Addition *addition, Function *function, const SoleCall *call,
                          bool is_first)
{
    Profile *sum = &addition->sum->profile;
    SoleCall copy;

    if (call) {
        InlinedFunction caller = {name_in_sum(addition, call->caller->name),
                                  .file = name_in_sum(addition, call->caller->file)};
        copy = (SoleCall){inlined_function(&sum->inlined_calls, caller),
                          chain_in_sum(addition, call->outer), name_in_sum(addition, call->file),
                          call->line};
    }
    sole_calls_note(sum, function, call ? &copy : NULL, is_first);
}

static void add_functions(Addition *addition)
{
    const Profile *profile = addition->profile;

    addition->functions = host_alloc(profile->functions.count * sizeof(Function *));
    ARRAY_FOR_EACH (entry, profile->functions) {
        size_t known = addition->sum->profile.functions.count;
        Function *function = function_in_sum(addition, *entry);
        add_sole_call(addition, function, (*entry)->sole_call, function->index == known);
        function->is_at_home |= (*entry)->is_at_home;
        add_counts(addition, function->figures.inclusive, (*entry)->figures.inclusive);
        addition->functions[(*entry)->index] = function;
    }
}

// In the order of their own map, they would all land in one corner of the sum's while it is small.
static void add_call_sites(Addition *addition)
{
    const CallSite **sites = profile_sorted_sites(addition->profile);

    for (size_t i = 0; i < addition->profile->call_sites.count; i++) {
        const CallSite *site = sites[i];
        CallSite *sum = profile_call_site_in(
            &addition->sum->profile, addition->functions[site->caller->index],
            chain_in_sum(addition, site->chain), addition->functions[site->callee->index],
            position_in_sum(addition, site->position));
        add_count(addition, &sum->figures.calls, site->figures.calls);
        add_counts(addition, sum->figures.inclusive, site->figures.inclusive);
    }
    host_free(sites);
}

static size_t path_in_sum(Sum *sum, CallPath model)
{
    Profile *profile = &sum->profile;
    bool is_root = model.parent == NO_PATH;
    uint64_t above =
        is_root ? model.thread : (uint64_t)inlined_call_id(model.chain) << 32 | model.parent;
    uint64_t below = model.function->index << 2 | (uint64_t)is_root << 1 | model.is_folded;
    uintptr_t number = (uintptr_t)map_get(&sum->paths, above, below);

    if (!number) {
        model.figures = (Figures){.self = profile_new_counts(profile)};
        ARRAY_PUSH(profile->paths, model);
        number = profile->paths.count;
        map_put(&sum->paths, above, below, (void *)number);
    }
    return number - 1;
}

static uint64_t *share_in_sum(Sum *sum, size_t path, const InlinedCall *chain)
{
    uint64_t *counts = map_get(&sum->shares, path, chain->id);

    if (!counts) {
        counts = profile_new_counts(&sum->profile);
        map_put(&sum->shares, path, chain->id, counts);
        ARRAY_PUSH(sum->profile.path_shares, (PathShare){path, chain, counts});
    }
    return counts;
}

static int compare_shares(const void *first, const void *second)
{
    const PathShare *a = first, *b = second;

    return a->path != b->path ? compare_u64(a->path, b->path)
                              : compare_u64(a->chain->id, b->chain->id);
}

static void add_paths(Addition *addition)
{
    const Profile *profile = addition->profile;
    size_t *indices = host_alloc(profile->paths.count * sizeof *indices);

    for (size_t i = 0; i < profile->paths.count; i++) {
        const CallPath *path = &profile->paths.items[i];
        CallPath model = *path;
        model.parent = path->parent == NO_PATH ? NO_PATH : indices[path->parent];
        model.function = addition->functions[path->function->index];
        model.chain = chain_in_sum(addition, path->chain);
        indices[i] = path_in_sum(addition->sum, model);

        Figures *figures = &addition->sum->profile.paths.items[indices[i]].figures;
        figures->calls += path->figures.calls;
        add_counts(addition, figures->self, path->figures.self);
        addition->sum->has_folded_paths |= path->is_folded;
    }
    ARRAY_FOR_EACH (share, profile->path_shares)
        add_counts(
            addition,
            share_in_sum(addition->sum, indices[share->path], chain_in_sum(addition, share->chain)),
            share->self);
    ARRAY_SORT(addition->sum->profile.path_shares, compare_shares);
    host_free(indices);
}

static void add_instruction(Addition *addition, const Instruction *instruction, size_t sorted_count)
{
    Profile *profile = &addition->sum->profile;
    Instruction model = *instruction;

    model.function = addition->functions[instruction->function->index];
    model.callee = instruction->callee ? addition->functions[instruction->callee->index] : NULL;
    model.position = position_in_sum(addition, instruction->position);
    model.chain = chain_in_sum(addition, instruction->chain);
    model.calls = 0;

    Instruction *sum = instructions_find(profile, &model, sorted_count);
    if (!sum) {
        instructions_add(profile, model, 0);
        sum = &profile->instructions.items[profile->instructions.count - 1];
    }
    add_count(addition, &sum->calls, instruction->calls);
    add_counts(addition, sum->counts, instruction->counts);
}

static void add_instructions(Addition *addition)
{
    const Profile *profile = addition->profile;
    Profile *sum = &addition->sum->profile;
    size_t sorted_count = sum->instructions.count;
    bool lacks =
        profile->lacks_addresses || (!profile->instructions.count && profile->functions.count);

    if (lacks || sum->lacks_addresses) {
        if ((sorted_count || profile->instructions.count) && !addition->sum->has_lost_addresses)
            give_warning("only some of the profiles have addresses, so the sum has none");
        addition->sum->has_lost_addresses |= sorted_count || profile->instructions.count;
        sum->lacks_addresses = true;
        ARRAY_FREE(sum->instructions);
        return;
    }
    ARRAY_FOR_EACH (instruction, profile->instructions)
        add_instruction(addition, instruction, sorted_count);
    instructions_settle(sum);
}

void sum_add(Sum *sum, Profile *profile)
{
    Addition addition = {.sum = sum, .profile = profile};
    Figures *totals = &sum->profile.totals;
    const char *loss = sum->header.file_count ? extra_events_align(&sum->profile, profile) : NULL;

    sum_header_add(&sum->header, &sum->profile, profile);
    if (loss && !sum->has_lost_extras)
        give_warning("%s", loss);
    sum->has_lost_extras |= loss != NULL;
    decimals_align(&sum->profile, profile);
    for (size_t event = 0; event < profile->events.count; event++)
        addition.events[event] =
            profile_find_event(profile, sum->profile.events.items[event]->text);
    add_counts(&addition, totals->self, profile->totals.self);
    add_count(&addition, &totals->calls, profile->totals.calls);
    addition.chains = chains_copy(&sum->profile, profile);
    sum->profile.has_estimated_shares |= profile->has_estimated_shares;
    add_functions(&addition);
    add_instructions(&addition);
    add_call_sites(&addition);
    add_paths(&addition);
    profile_visit_lines(profile, add_line, &addition);
    compact_lines(sum);
    explanation_sum_add(&sum->explanations, profile, addition.chains);
    host_free(addition.chains);
    host_free(addition.functions);
    map_free(&addition.names);
}

void sum_free(Sum *sum)
{
    profile_free(&sum->profile);
    profile_free(&sum->header.caches);
    explanation_sum_free(&sum->explanations);
    map_free(&sum->paths);
    map_free(&sum->shares);
}
