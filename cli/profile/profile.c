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

Edge *profile_edge(Profile *profile, const Function *caller, const Function *callee)
{
    Edge *edge = map_get(&profile->edges, caller->index, callee->index);

    if (!edge) {
        edge = arena_alloc(&profile->arena, sizeof *edge);
        *edge = (Edge){caller, callee, {.inclusive = profile_new_counts(profile)}};
        map_put(&profile->edges, caller->index, callee->index, edge);
    }
    return edge;
}

void profile_add_counts(const Profile *profile, uint64_t *sums, const uint64_t *counts)
{
    for (size_t event = 0; event < profile->events.count; event++)
        sums[event] += counts[event];
}

void profile_free(Profile *profile)
{
    ARRAY_FREE(profile->descriptions);
    ARRAY_FREE(profile->comments);
    ARRAY_FREE(profile->events);
    ARRAY_FREE(profile->functions);
    ARRAY_FREE(profile->paths);
    map_free(&profile->edges);
    map_free(&profile->functions_by_names);
    names_free(&profile->names);
    arena_free(&profile->arena);
    *profile = (Profile){0};
}
