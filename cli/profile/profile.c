#include "cli/profile/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/profile_syntax.h"
#include "base/text.h"

enum { SPARE_EVENTS = 2 };

const Name *profile_name(Profile *profile, const char *text)
{
    return names_intern(&profile->names, text);
}

const Name *profile_unknown_name(Profile *profile)
{
    return profile_name(profile, PROFILE_UNKNOWN_NAME);
}

const Name *profile_name_or_unknown(Profile *profile, const char *text)
{
    return profile_name(profile, *text ? text : PROFILE_UNKNOWN_NAME);
}

bool profile_knows(const Name *name)
{
    return !text_equals(name->text, PROFILE_UNKNOWN_NAME);
}

void profile_describe(Profile *profile, const char *description)
{
    ARRAY_PUSH(profile->descriptions, profile_name(profile, description));
}

const char *names_joined(const NameList *names, const char *separator)
{
    const char *list = NULL;

    ARRAY_FOR_EACH (name, *names)
        list = word_append(list, separator, (*name)->text);
    return list;
}

int profile_compare_names(const Name *a, const Name *b)
{
    return a == b ? 0 : strcmp(a ? a->text : "", b ? b->text : "");
}

int profile_compare_functions(const Function *a, const Function *b)
{
    if (!a || !b)
        return (a != NULL) - (b != NULL);

    int order = profile_compare_names(a->name, b->name);
    order = order ? order : profile_compare_names(a->file, b->file);
    order = order ? order : profile_compare_names(a->object, b->object);
    return order ? order : a->is_inlined - b->is_inlined;
}

size_t profile_find_event(const Profile *profile, const char *name)
{
    for (size_t event = 0; event < profile->events.count; event++)
        if (text_equals(profile->events.items[event]->text, name))
            return event;
    return NO_EVENT;
}

uint64_t profile_events_named(const Profile *profile, const char *const *names)
{
    uint64_t events = 0;

    for (size_t event = 0; event < min_u64(profile->events.count, MOST_EVENTS); event++)
        events |= (uint64_t)text_is_among(profile->events.items[event]->text, names) << event;
    return events;
}

long double profile_sum_events(const uint64_t *counts, uint64_t events)
{
    long double sum = 0;

    for (; events; events &= events - 1)
        sum += counts[__builtin_ctzll(events)];
    return sum;
}

size_t profile_add_event(Profile *profile, const char *name)
{
    ARRAY_PUSH(profile->events, profile_name(profile, name));
    return profile->events.count - 1;
}

static bool has_paths_described_as(const Profile *profile, const char *prefix)
{
    ARRAY_FOR_EACH (description, profile->descriptions)
        if (profile->has_calls && text_after((*description)->text, prefix))
            return true;
    return false;
}

bool profile_is_sampled(const Profile *profile)
{
    return has_paths_described_as(profile, SAMPLES_DESCRIPTION);
}

bool profile_is_heap(const Profile *profile)
{
    return has_paths_described_as(profile, HEAP_DESCRIPTION);
}

bool profile_has_stacks(const Profile *profile)
{
    return profile_is_sampled(profile) || profile_is_heap(profile);
}

size_t profile_heap_event(const Profile *profile, HeapEvent event)
{
    return profile_find_event(profile, heap_events[event].name);
}

uint64_t *profile_new_counts(Profile *profile)
{
    return arena_alloc(&profile->arena, profile->events.count * sizeof(uint64_t));
}

uint64_t *profile_new_roomy_counts(Profile *profile)
{
    return arena_alloc(&profile->arena, (profile->events.count + SPARE_EVENTS) * sizeof(uint64_t));
}

static uint64_t *shared_zeros(Profile *profile)
{
    if (!profile->zeros)
        profile->zeros = profile_new_roomy_counts(profile);
    return profile->zeros;
}

Figures profile_new_figures(Profile *profile)
{
    return (Figures){.self = profile_new_roomy_counts(profile),
                     .inclusive = profile_new_roomy_counts(profile)};
}

Figures profile_inclusive_figures(Profile *profile)
{
    return (Figures){0, shared_zeros(profile), profile_new_roomy_counts(profile)};
}

// A new function has no figures yet.
static Function *find_or_add(Profile *profile, const Name *object, const Name *file,
                             const Name *name)
{
    uint64_t place = profile_home_key(object, file);

    while (profile->first_by_name.count <= name->id)
        ARRAY_PUSH(profile->first_by_name, NULL);
    Function **first = &profile->first_by_name.items[name->id], *function = *first;
    if (function && (function->object != object || function->file != file))
        function = map_get(&profile->functions_by_names, place, name->id);
    if (function)
        return function;

    function = arena_alloc(&profile->arena, sizeof *function);
    *function = (Function){object, file, name, .index = profile->functions.count};
    ARRAY_PUSH(profile->functions, function);
    if (*first)
        map_put(&profile->functions_by_names, place, name->id, function);
    else
        *first = function;
    return function;
}

Function *profile_function(Profile *profile, const Name *object, const Name *file, const Name *name)
{
    Function *function = find_or_add(profile, object, file, name);

    if (!function->figures.self)
        function->figures = profile_new_figures(profile);
    return function;
}

Function *profile_flat_function(Profile *profile, const Name *file, const Name *name)
{
    Function *function = find_or_add(profile, profile_unknown_name(profile), file, name);

    if (!function->figures.self)
        function->figures = (Figures){0, profile_new_roomy_counts(profile), shared_zeros(profile)};
    return function;
}

Function *profile_inlined_function(Profile *profile, const Name *object, const Name *file,
                                   const Name *name)
{
    Function *function = map_obtain(&profile->inlined_functions, profile_home_key(object, file),
                                    name->id, &profile->arena, sizeof *function);

    if (!function->name) {
        *function = (Function){object,
                               file,
                               name,
                               profile->functions.count,
                               profile_new_figures(profile),
                               .is_at_home = true,
                               .is_inlined = true};
        ARRAY_PUSH(profile->functions, function);
    }
    return function;
}

void profile_forget_names(Profile *profile)
{
    map_free(&profile->inlined_functions);
    ARRAY_FREE(profile->first_by_name);
    map_free(&profile->functions_by_names);
}

static uint64_t key_of(Position position)
{
    return (uint64_t)position.file->id << 32 | position.line;
}

Line *profile_line(Profile *profile, Function *function, Position position)
{
    Line *line = map_obtain(&profile->lines, function->index, key_of(position), &profile->arena,
                            sizeof *line);

    if (!line->function)
        *line = (Line){function, position, .self = profile_new_counts(profile)};
    return line;
}

static uint64_t key_within(Profile *profile, Position position, const InlinedCall *chain)
{
    if (!chain)
        return key_of(position);
    return UINT64_C(1) << 63 |
           (uintptr_t)map_obtain(&profile->places, key_of(position), chain->id, &profile->arena, 1);
}

CallSite *profile_call_site_in(Profile *profile, const Function *caller, const InlinedCall *chain,
                               const Function *callee, Position position)
{
    uint64_t ends = (uint64_t)caller->index << 32 | callee->index;
    CallSite *site = map_obtain(&profile->call_sites, ends, key_within(profile, position, chain),
                                &profile->arena, sizeof *site);

    if (!site->caller)
        *site = (CallSite){caller, callee, position, profile_inclusive_figures(profile), chain};
    return site;
}

CallSite *profile_call_site(Profile *profile, const Function *caller, const Function *callee,
                            Position position)
{
    return profile_call_site_in(profile, caller, NULL, callee, position);
}

void profile_add_within_totals(const Profile *profile, uint64_t *sums, const uint64_t *counts)
{
    for (size_t event = 0; event < profile->events.count; event++) {
        uint64_t most = max_u64(profile->totals.self[event], profile->totals.inclusive[event]);
        sums[event] += min_u64(counts[event], most - min_u64(sums[event], most));
    }
}

void profile_add_to_call_site(const Profile *profile, CallSite *site, const Figures *more)
{
    site->figures.calls += min_u64(more->calls, UINT64_MAX - site->figures.calls);
    profile_add_within_totals(profile, site->figures.inclusive, more->inclusive);
}

static int compare_sites(const void *first, const void *second)
{
    const CallSite *a = *(const CallSite *const *)first, *b = *(const CallSite *const *)second;
    int order = compare_u64(a->caller->index, b->caller->index);

    order = order ? order : compare_u64(a->callee->index, b->callee->index);
    order = order ? order : compare_u64(key_of(a->position), key_of(b->position));
    return order ? order : compare_u64(inlined_call_id(a->chain), inlined_call_id(b->chain));
}

const CallSite **profile_sorted_sites(const Profile *profile)
{
    const CallSite **sites = host_alloc(profile->call_sites.count * sizeof(CallSite *));
    size_t count = 0;

    MAP_FOR_EACH (entry, profile->call_sites)
        sites[count++] = entry->value;
    qsort(sites, count, sizeof(CallSite *), compare_sites);
    return sites;
}

// The paths of a sum have no inclusive costs.
static void visit_figures(const Figures *figures, CountsVisitor *visit, const void *context)
{
    visit(context, figures->self);
    if (figures->inclusive)
        visit(context, figures->inclusive);
}

void profile_visit_counts(const Profile *profile, CountsVisitor *visit, const void *context)
{
    visit_figures(&profile->totals, visit, context);
    ARRAY_FOR_EACH (function, profile->functions)
        visit_figures(&(*function)->figures, visit, context);
    ARRAY_FOR_EACH (path, profile->paths)
        visit_figures(&path->figures, visit, context);
    MAP_FOR_EACH (entry, profile->call_sites)
        visit_figures(&((CallSite *)entry->value)->figures, visit, context);
    MAP_FOR_EACH (entry, profile->lines)
        visit(context, ((Line *)entry->value)->self);
    ARRAY_FOR_EACH (share, profile->path_shares)
        visit(context, share->self);
    ARRAY_FOR_EACH (instruction, profile->instructions)
        visit(context, instruction->counts);
}

void profile_add_counts(const Profile *profile, uint64_t *sums, const uint64_t *counts)
{
    for (size_t event = 0; event < profile->events.count; event++)
        sums[event] += counts[event];
}

void profile_add_figures(const Profile *profile, Figures *sums, const Figures *figures,
                         bool is_reentry)
{
    sums->calls += figures->calls;
    profile_add_counts(profile, sums->self, figures->self);
    if (!is_reentry)
        profile_add_counts(profile, sums->inclusive, figures->inclusive);
}

bool profile_has_folded_paths(const Profile *profile)
{
    ARRAY_FOR_EACH (path, profile->paths)
        if (path->is_folded)
            return true;
    return false;
}

void profile_add_up_paths(Profile *profile)
{
    ARRAY_FOR_EACH (path, profile->paths) {
        profile_add_figures(profile, &path->function->figures, &path->figures, path->is_reentry);
        profile_add_figures(profile, &profile->totals, &path->figures, path->parent != NO_PATH);
    }
}

void profile_free(Profile *profile)
{
    ARRAY_FREE(profile->descriptions);
    ARRAY_FREE(profile->comments);
    ARRAY_FREE(profile->events);
    ARRAY_FREE(profile->functions);
    ARRAY_FREE(profile->paths);
    ARRAY_FREE(profile->timeline.moments);
    ARRAY_FREE(profile->timeline.holdings);
    ARRAY_FREE(profile->rates);
    ARRAY_FREE(profile->cycle_terms);
    ARRAY_FREE(profile->packed_lines.runs);
    ARRAY_FREE(profile->packed_lines.bytes);
    ARRAY_FREE(profile->instructions);
    ARRAY_FREE(profile->chains);
    ARRAY_FREE(profile->path_shares);
    inlined_calls_free(&profile->inlined_calls);
    map_free(&profile->chains_by_number);
    map_free(&profile->header_spellings);
    map_free(&profile->places);
    map_free(&profile->lines);
    map_free(&profile->call_sites);
    map_free(&profile->thread_names);
    map_free(&profile->builds);
    profile_forget_names(profile);
    names_free(&profile->names);
    arena_free(&profile->arena);
    *profile = (Profile){0};
}
