#include "cli/profile/profile.h"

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

size_t profile_find_event(const Profile *profile, const char *name)
{
    for (size_t event = 0; event < profile->events.count; event++)
        if (text_equals(profile->events.items[event]->text, name))
            return event;
    return NO_EVENT;
}

size_t profile_add_event(Profile *profile, const char *name)
{
    ARRAY_PUSH(profile->events, profile_name(profile, name));
    return profile->events.count - 1;
}

bool profile_is_sampled(const Profile *profile)
{
    ARRAY_FOR_EACH (description, profile->descriptions)
        if (profile->has_calls && text_after((*description)->text, SAMPLES_DESCRIPTION))
            return true;
    return false;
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
    uint64_t place = (uint64_t)object->id << 32 | file->id;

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

void profile_forget_names(Profile *profile)
{
    ARRAY_FREE(profile->first_by_name);
    map_free(&profile->functions_by_names);
}

static uint64_t key_of(Position position)
{
    return (uint64_t)position.file->id << 32 | position.line;
}

Line *profile_line(Profile *profile, Function *function, Position position)
{
    Line *line = map_get(&profile->lines, function->index, key_of(position));

    if (!line) {
        line = arena_alloc(&profile->arena, sizeof *line);
        *line = (Line){function, position, profile_new_counts(profile)};
        map_put(&profile->lines, function->index, key_of(position), line);
    }
    return line;
}

CallSite *profile_call_site(Profile *profile, const Function *caller, const Function *callee,
                            Position position)
{
    uint64_t ends = (uint64_t)caller->index << 32 | callee->index;
    CallSite *site = map_get(&profile->call_sites, ends, key_of(position));

    if (!site) {
        site = arena_alloc(&profile->arena, sizeof *site);
        *site = (CallSite){caller, callee, position, profile_inclusive_figures(profile)};
        map_put(&profile->call_sites, ends, key_of(position), site);
    }
    return site;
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

void profile_free(Profile *profile)
{
    ARRAY_FREE(profile->descriptions);
    ARRAY_FREE(profile->comments);
    ARRAY_FREE(profile->events);
    ARRAY_FREE(profile->functions);
    ARRAY_FREE(profile->paths);
    ARRAY_FREE(profile->rates);
    ARRAY_FREE(profile->packed_lines.runs);
    ARRAY_FREE(profile->packed_lines.bytes);
    map_free(&profile->lines);
    map_free(&profile->call_sites);
    profile_forget_names(profile);
    names_free(&profile->names);
    arena_free(&profile->arena);
    *profile = (Profile){0};
}
