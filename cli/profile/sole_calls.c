#include "cli/profile/sole_calls.h"

#include <string.h>

#include "cli/profile/chains.h"
#include "cli/profile/packed_lines.h"

// Where the code of a function goes.
typedef struct {
    Function *host;          // NULL until it is known.
    const InlinedCall *root; // NULL if it stays.
} Graft;

typedef struct {
    Profile *profile;
    Map functions; // By name and file.
    Graft *grafts; // By function.
    Map chains;    // By the root and the chain that was put on it.
} Grafting;

void sole_calls_note(Profile *profile, Function *function, const SoleCall *call, bool is_first)
{
    if (is_first && call)
        function->sole_call =
            memcpy(arena_alloc(&profile->arena, sizeof *call), call, sizeof *call);
    else if (function->sole_call && !(call && sole_calls_agree(function->sole_call, call)))
        function->sole_call = NULL;
}

// LONGEST_CHAIN bounds the recursion.
static const InlinedCall *put_on(Grafting *grafting, const InlinedCall *root,
                                 const InlinedCall *chain)
{
    if (!root || !chain)
        return root ? root : chain;

    const InlinedCall *joined = map_get(&grafting->chains, root->id, chain->id);
    if (!joined) {
        joined = chains_extend(grafting->profile, put_on(grafting, root, chain->outer),
                               *chain->function, chain_position(chain));
        map_put(&grafting->chains, root->id, chain->id, (void *)joined);
    }
    return joined;
}

// The caller may be a library's function too, with the user's lambda inlined into it.
static const Graft *graft_of(Grafting *grafting, Function *function, size_t depth)
{
    Graft *graft = &grafting->grafts[function->index];
    const SoleCall *call = function->sole_call;

    if (graft->host)
        return graft;
    graft->host = function;
    Function *caller = call ? map_get(&grafting->functions, (uintptr_t)call->caller->name,
                                      (uintptr_t)call->caller->file)
                            : NULL;
    if (!caller || depth == LONGEST_CHAIN)
        return graft;

    const Graft *outer = graft_of(grafting, caller, depth + 1);
    if (outer->host == function ||
        chain_length(outer->root) + chain_length(call->outer) >= LONGEST_CHAIN)
        return graft;
    *graft = (Graft){outer->host,
                     chains_extend(grafting->profile, put_on(grafting, outer->root, call->outer),
                                   (InlinedFunction){function->name, .file = function->file},
                                   (Position){call->file, call->line})};
    return graft;
}

static void move_line(void *context, const Line *line)
{
    Grafting *grafting = context;
    Profile *profile = grafting->profile;
    const Graft *graft = graft_of(grafting, line->function, 0);

    for (size_t event = 0; event < profile->events.count; event++) {
        line->function->figures.self[event] -= line->self[event];
        graft->host->figures.self[event] += line->self[event];
    }
    packed_lines_add(profile,
                     &(Line){graft->host, line->position, line->self,
                             put_on(grafting, graft->root, line->chain)},
                     profile->events.count);
}

void sole_calls_inline(Profile *profile)
{
    Grafting grafting = {.profile = profile};
    bool has_any = false;

    ARRAY_FOR_EACH (function, profile->functions)
        has_any |= (*function)->sole_call != NULL;
    if (!has_any)
        return;
    ARRAY_FOR_EACH (entry, profile->functions)
        map_put(&grafting.functions, (uintptr_t)(*entry)->name, (uintptr_t)(*entry)->file, *entry);
    grafting.grafts = host_alloc(profile->functions.count * sizeof(Graft));
    packed_lines_repack(profile, move_line, &grafting);
    map_free(&grafting.functions);
    map_free(&grafting.chains);
    host_free(grafting.grafts);
}
