#include "cli/profile/library_lines.h"

#include <string.h>

#include "base/source_kinds.h"
#include "cli/names/runtime_code.h"
#include "cli/profile/edges.h"
#include "cli/profile/packed_lines.h"

typedef struct {
    Profile *profile;
    SourceKind *kinds; // By function.
    Map edges;         // From the user's functions into a library: the costs that go there.
    uint64_t **moved;  // By function: the costs that leave it, or NULL.
    Arena arena;
} Charging;

static uint64_t *new_counts(Charging *charging)
{
    return arena_alloc(&charging->arena, charging->profile->events.count * sizeof(uint64_t));
}

// The C++ library holds ready-made instances of its headers' templates, often without lines. The
// rest of the runtime, such as memcpy, keeps its own costs.
static SourceKind kind_of(const Function *function)
{
    const char *name = function->name->text, *file = function->file->text;

    if (profile_knows(function->file) && !code_is_runtime(file, function->object->text))
        return source_kind(file);
    return source_kind(file) == SOURCE_OF_LIBRARY ||
                   (strstr(name, "::") && function_is_of_library(name))
               ? SOURCE_OF_LIBRARY
               : SOURCE_UNKNOWN;
}

static void note_edge(void *context, Edge edge)
{
    Charging *charging = context;
    const CallSite *site = edge.sites[edge.count - 1];

    if (charging->kinds[site->caller->index] > SOURCE_OF_LIBRARY && site->position.line &&
        source_kind(site->position.file->text) > SOURCE_OF_LIBRARY &&
        charging->kinds[site->callee->index] == SOURCE_OF_LIBRARY)
        map_put(&charging->edges, site->caller->index, site->callee->index, new_counts(charging));
}

static void add_up_paths(Charging *charging)
{
    const Profile *profile = charging->profile;
    uint64_t **edges = host_alloc(profile->paths.count * sizeof *edges); // By which it was entered.

    for (size_t i = 0; i < profile->paths.count; i++) {
        const CallPath *path = &profile->paths.items[i];
        size_t function = path->function->index;
        if (path->parent == NO_PATH || path->is_folded ||
            charging->kinds[function] != SOURCE_OF_LIBRARY)
            continue;
        edges[i] = edges[path->parent]
                       ? edges[path->parent]
                       : map_get(&charging->edges,
                                 profile->paths.items[path->parent].function->index, function);
        if (!edges[i])
            continue;
        if (!charging->moved[function])
            charging->moved[function] = new_counts(charging);
        profile_add_counts(profile, charging->moved[function], path->figures.self);
        profile_add_counts(profile, edges[i], path->figures.self);
    }
    host_free(edges);
}

static void keep_line(void *context, const Line *line)
{
    const Charging *charging = context;

    if (!charging->moved[line->function->index])
        packed_lines_add(charging->profile, line, charging->profile->events.count);
}

// Returns whether anything is left.
static bool take_away(const Profile *profile, uint64_t *rest, const uint64_t *whole,
                      const uint64_t *part)
{
    uint64_t any = 0;

    for (size_t event = 0; event < profile->events.count; event++)
        any |= rest[event] = whole[event] - min_u64(whole[event], part[event]);
    return any;
}

static void charge_edge(void *context, Edge edge)
{
    Charging *charging = context;
    Profile *profile = charging->profile;
    Function *caller = profile->functions.items[edge.sites[0]->caller->index];
    const uint64_t *costs = map_get(&charging->edges, caller->index, edge.sites[0]->callee->index);

    for (size_t i = 0; i < edge.count && charging->moved[caller->index]; i++) // Its lines are gone.
        memset(edge.sites[i]->figures.inclusive, 0, profile->events.count * sizeof(uint64_t));
    if (!costs)
        return;
    uint64_t *shares = edge_divide(profile, edge, costs);
    for (size_t i = 0; i < edge.count; i++) {
        uint64_t *share = shares + i * profile->events.count,
                 *inclusive = edge.sites[i]->figures.inclusive;
        packed_lines_add(profile, &(Line){caller, edge.sites[i]->position, .self = share},
                         profile->events.count);
        take_away(profile, inclusive, inclusive, share);
    }
    host_free(shares);
}

void library_lines_charge_callers(Profile *profile)
{
    if (!profile->has_calls || profile_is_heap(profile)) // Its owners are the user's already.
        return;

    size_t count = profile->functions.count;
    Charging charging = {profile, host_alloc(count * sizeof(SourceKind)),
                         .moved = host_alloc(count * sizeof(uint64_t *))};

    ARRAY_FOR_EACH (function, profile->functions)
        charging.kinds[(*function)->index] = kind_of(*function);
    edges_visit(profile, note_edge, &charging);
    add_up_paths(&charging);
    packed_lines_pack_all(profile);
    packed_lines_repack(profile, keep_line, &charging);
    edges_visit(profile, charge_edge, &charging);
    ARRAY_FOR_EACH (entry, profile->functions) {
        Function *function = *entry;
        uint64_t *counts = charging.moved[function->index];
        profile->hides_library_frames |= counts != NULL;
        if (counts && take_away(profile, counts, function->figures.self, counts))
            packed_lines_add(profile, &(Line){function, {function->file, 0}, .self = counts},
                             profile->events.count);
    }
    map_free(&charging.edges);
    arena_free(&charging.arena);
    host_free(charging.moved);
    host_free(charging.kinds);
}
