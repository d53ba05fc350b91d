#include "cli/profile/profile.h"

#include "base/profile_syntax.h"

const Name *profile_name(Profile *profile, const char *text)
{
    return names_intern(&profile->names, text);
}

const Name *profile_unknown_name(Profile *profile)
{
    return profile_name(profile, PROFILE_UNKNOWN_NAME);
}

uint64_t *profile_new_counts(Profile *profile)
{
    return arena_alloc(&profile->arena, profile->events.count * sizeof(uint64_t));
}

Figures profile_new_figures(Profile *profile)
{
    return (Figures){.self = profile_new_counts(profile), .inclusive = profile_new_counts(profile)};
}

Function *profile_function(Profile *profile, const Name *object, const Name *file, const Name *name)
{
    uint64_t place = (uint64_t)object->id << 32 | file->id;
    Function *function = map_get(&profile->functions_by_names, place, name->id);

    if (!function) {
        function = arena_alloc(&profile->arena, sizeof *function);
        *function =
            (Function){object, file, name, profile->functions.count, profile_new_figures(profile)};
        map_put(&profile->functions_by_names, place, name->id, function);
        ARRAY_PUSH(profile->functions, function);
    }
    return function;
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
        *site = (CallSite){caller, callee, position, profile_new_figures(profile)};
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
    map_free(&profile->lines);
    map_free(&profile->call_sites);
    map_free(&profile->functions_by_names);
    names_free(&profile->names);
    arena_free(&profile->arena);
    *profile = (Profile){0};
}
