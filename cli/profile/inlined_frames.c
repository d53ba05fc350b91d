#include "cli/profile/inlined_frames.h"

#include <string.h>

#include "base/text.h"
#include "cli/names/name_matching.h"
#include "cli/names/runtime_code.h"
#include "cli/profile/chains.h"
#include "cli/profile/edges.h"
#include "cli/profile/inclusive.h"
#include "cli/profile/packed_lines.h"

// One chain within one physical function, as far as it is shown.
typedef struct Frame {
    Function *function;
    struct Frame *outer; // NULL for the physical function.
    Position call;       // In the outer frame.
    uint64_t *self;      // Of its lines.
    uint64_t *beneath;   // Of the calls made there, and at the end of the frames within it.
    size_t path;         // In a profile without a call graph.
} Frame;

// Where the code of a chain counts. The line has a file only if the last link counts on the calling
// line.
typedef struct {
    Frame *frame;
    Position line;
} Spot;

typedef struct {
    bool is_known, is_of_library, is_kept;
} Visibility;

typedef struct {
    Profile *profile;
    InlineRules rules;
    Map visibilities;      // By the inlined function.
    Map spots;             // By physical function and chain.
    ARRAY(Frame *) frames; // Each after its outer one.
    Map inlined_paths;     // By the parent and the function: the index and one.
    Map edges; // By their two ends: the inclusive costs of paths into inlined functions.
    Arena arena;
} Expansion;

static const Visibility *visibility_of(Expansion *expansion, const InlinedCall *chain)
{
    const char *kept = expansion->rules.kept;
    Visibility *visibility = map_obtain(&expansion->visibilities, (uintptr_t)chain->function, 0,
                                        &expansion->arena, sizeof *visibility);

    if (!visibility->is_known)
        *visibility = (Visibility){true, chain_ends_in_library(chain),
                                   kept && function_fits(chain->function->name->text, kept)};
    return visibility;
}

static bool is_hidden(Expansion *expansion, const Function *physical, const InlinedCall *chain)
{
    if (expansion->rules.mode != INLINE_OWN)
        return expansion->rules.mode != INLINE_ALL;

    const Visibility *visibility = visibility_of(expansion, chain);
    if (visibility->is_kept)
        return false;
    if (code_is_runtime(physical->file->text, physical->object->text))
        return true;
    expansion->profile->hides_library_frames |= visibility->is_of_library;
    return visibility->is_of_library;
}

static bool function_is_closure(const char *name)
{
    return text_after(name, "operator()") || strstr(name, "{{closure}}") ||
           strstr(name, "{closure#");
}

static Frame *add_frame(Expansion *expansion, Function *function, Frame *outer, Position call)
{
    size_t size = expansion->profile->events.count * sizeof(uint64_t);
    Frame *frame = arena_alloc(&expansion->arena, sizeof *frame);

    *frame = (Frame){function, outer, call, arena_alloc(&expansion->arena, size),
                     .beneath = arena_alloc(&expansion->arena, size)};
    ARRAY_PUSH(expansion->frames, frame);
    return frame;
}

static Position line_at(const Profile *profile, const Spot *spot, Position position)
{
    if (spot->line.file)
        return spot->line;
    return spot->frame->outer ? chains_respell(profile, position) : position;
}

// LONGEST_CHAIN bounds the recursion.
static const Spot *spot_of(Expansion *expansion, const Function *physical, const InlinedCall *chain)
{
    Profile *profile = expansion->profile;
    Spot *spot = map_obtain(&expansion->spots, physical->index, (uintptr_t)chain, &expansion->arena,
                            sizeof *spot);

    if (spot->frame)
        return spot;
    if (!chain) {
        spot->frame =
            add_frame(expansion, profile->functions.items[physical->index], NULL, (Position){0});
        return spot;
    }

    const Spot *outer = spot_of(expansion, physical, chain->outer);
    Position call = line_at(profile, outer, chain_position(chain));
    if (is_hidden(expansion, physical, chain)) {
        *spot = (Spot){outer->frame, expansion->rules.mode == INLINE_OWN ? call : (Position){0}};
        return spot;
    }
    Function *function = profile_inlined_function(profile, physical->object, chain->function->file,
                                                  chain->function->name);
    if (function_is_closure(function->name->text))
        function->line = chain->function->line;
    spot->frame = add_frame(expansion, function, outer->frame, call);
    return spot;
}

static void move_line(void *context, const Line *line)
{
    Expansion *expansion = context;
    Profile *profile = expansion->profile;
    Line moved = *line;

    if (line->chain) {
        const Spot *spot = spot_of(expansion, line->function, line->chain);
        profile_add_counts(profile, spot->frame->self, line->self);
        moved = (Line){spot->frame->function, line_at(profile, spot, line->position),
                       .self = line->self};
    }
    if (!expansion->rules.drops_lines)
        packed_lines_add(profile, &moved, profile->events.count);
}

static void move_call_sites(Expansion *expansion)
{
    Profile *profile = expansion->profile;
    const CallSite **sites = profile_sorted_sites(profile);
    size_t count = profile->call_sites.count;

    map_free(&profile->call_sites);
    for (size_t i = 0; i < count; i++) {
        const Spot *spot = spot_of(expansion, sites[i]->caller, sites[i]->chain);
        CallSite *moved = profile_call_site(profile, spot->frame->function, sites[i]->callee,
                                            line_at(profile, spot, sites[i]->position));
        profile_add_to_call_site(profile, moved, &sites[i]->figures);
        profile_add_within_totals(profile, spot->frame->beneath, sites[i]->figures.inclusive);
    }
    host_free(sites);
}

static bool is_within_itself(const Frame *frame)
{
    for (const Frame *outer = frame->outer; outer; outer = outer->outer)
        if (outer->function == frame->function)
            return true;
    return false;
}

static void add_inlined_call_sites(Expansion *expansion)
{
    Profile *profile = expansion->profile;

    for (size_t i = expansion->frames.count; i-- > 0;) {
        Frame *frame = expansion->frames.items[i];
        if (!frame->outer)
            continue;
        profile_add_within_totals(profile, frame->beneath, frame->self);
        profile_add_within_totals(profile, frame->outer->beneath, frame->beneath);
        CallSite *site =
            profile_call_site(profile, frame->outer->function, frame->function, frame->call);
        if (!is_within_itself(frame))
            profile_add_within_totals(profile, site->figures.inclusive, frame->beneath);
    }
}

// LONGEST_CHAIN bounds the recursion.
static size_t path_into(Expansion *expansion, size_t physical_path, const Frame *frame)
{
    Profile *profile = expansion->profile;

    if (!frame->outer)
        return physical_path;

    size_t parent = path_into(expansion, physical_path, frame->outer);
    uintptr_t number =
        (uintptr_t)map_get(&expansion->inlined_paths, parent, frame->function->index);
    if (!number) {
        CallPath path = {parent, frame->function, profile_inclusive_figures(profile),
                         .thread = profile->paths.items[parent].thread};
        ARRAY_PUSH(profile->paths, path);
        number = profile->paths.count;
        map_put(&expansion->inlined_paths, parent, frame->function->index, (void *)number);
    }
    return number - 1;
}

// Most inlined paths only lead to others, and share their self costs of zero.
static void move_self_costs(Expansion *expansion, size_t from, const Frame *frame,
                            const uint64_t *counts)
{
    Profile *profile = expansion->profile;
    size_t to = path_into(expansion, from, frame);
    CallPath *source = &profile->paths.items[from], *target = &profile->paths.items[to];

    if (to == from)
        return;
    if (target->figures.self == profile->zeros)
        target->figures.self = profile_new_roomy_counts(profile);
    for (size_t event = 0; event < profile->events.count; event++) {
        uint64_t *own = &source->function->figures.self[event];
        uint64_t moved = min_u64(counts[event], *own); // The lines of an edited file may differ.
        *own -= moved;
        target->function->figures.self[event] += moved;
        source->figures.self[event] -= counts[event];
        target->figures.self[event] += counts[event];
    }
}

static void expand_paths(Expansion *expansion)
{
    Profile *profile = expansion->profile;
    CallPath *physical = profile->paths.items;
    size_t count = profile->paths.count, *indices = host_alloc(count * sizeof *indices);

    memset(&profile->paths, 0, sizeof profile->paths);
    for (size_t i = 0; i < count; i++) {
        CallPath path = physical[i];
        if (path.parent != NO_PATH)
            path.parent =
                path_into(expansion, indices[path.parent],
                          spot_of(expansion, physical[path.parent].function, path.chain)->frame);
        path.chain = NULL;
        memset(path.figures.inclusive, 0, profile->events.count * sizeof(uint64_t));
        indices[i] = profile->paths.count;
        ARRAY_PUSH(profile->paths, path);
    }
    ARRAY_FOR_EACH (share, profile->path_shares)
        move_self_costs(expansion, indices[share->path],
                        spot_of(expansion, physical[share->path].function, share->chain)->frame,
                        share->self);
    ARRAY_FREE(profile->path_shares);
    host_free(indices);
    host_free(physical);
}

// Each physical function is a root.
static void make_paths(Expansion *expansion)
{
    Profile *profile = expansion->profile;
    size_t size = profile->events.count * sizeof(uint64_t);

    for (size_t i = 0; i < profile->functions.count && !profile->functions.items[i]->is_inlined;
         i++) {
        Function *function = profile->functions.items[i];
        CallPath root = {NO_PATH, function, .figures = profile_new_figures(profile)};
        memcpy(root.figures.self, function->figures.self, size);
        function->figures.inclusive =
            memcpy(profile_new_roomy_counts(profile), function->figures.self, size);
        ARRAY_PUSH(profile->paths, root);
    }
    ARRAY_FOR_EACH (entry, expansion->frames) {
        Frame *frame = *entry;
        frame->path = frame->outer ? frame->outer->path : frame->function->index;
        move_self_costs(expansion, frame->path, frame, frame->self);
    }
    memcpy(profile->totals.inclusive, profile->totals.self, size);
}

static uint64_t *costs_of_edge(Expansion *expansion, const Function *caller, const Function *callee)
{
    return map_obtain(&expansion->edges, caller->index, callee->index, &expansion->arena,
                      expansion->profile->events.count * sizeof(uint64_t));
}

static void add_up_inlined_paths(Expansion *expansion)
{
    Profile *profile = expansion->profile;

    inclusive_costs_of_paths(profile, 0);
    ARRAY_FOR_EACH (path, profile->paths) {
        if (!path->function->is_inlined || path->is_reentry)
            continue;
        profile_add_counts(profile, path->function->figures.inclusive, path->figures.inclusive);
        if (!expansion->rules.drops_call_sites)
            profile_add_counts(profile,
                               costs_of_edge(expansion, profile->paths.items[path->parent].function,
                                             path->function),
                               path->figures.inclusive);
    }
}

// Lines cannot tell whether an inlined function was on the stack already, and paths know no lines.
// Without recursion the two agree.
static void count_recursion_once(void *context, Edge edge)
{
    Expansion *expansion = context;
    size_t event_count = expansion->profile->events.count;

    if (!edge.sites[0]->callee->is_inlined)
        return;
    uint64_t *shares =
        edge_divide(expansion->profile, edge,
                    costs_of_edge(expansion, edge.sites[0]->caller, edge.sites[0]->callee));
    for (size_t i = 0; i < edge.count; i++)
        memcpy(edge.sites[i]->figures.inclusive, shares + i * event_count,
               event_count * sizeof *shares);
    host_free(shares);
}

// A folded path may have lost an inlined function that was on the stack, so the paths give too
// little. What the function's lines and calls cost is exact unless it recurs.
static void make_up_for_folding(Expansion *expansion)
{
    Profile *profile = expansion->profile;
    size_t event_count = profile->events.count;
    uint64_t *sums = host_alloc(profile->functions.count * event_count * sizeof *sums);

    ARRAY_FOR_EACH (entry, expansion->frames) {
        const Frame *frame = *entry;
        uint64_t *sum = sums + frame->function->index * event_count,
                 *inclusive = frame->function->figures.inclusive;
        if (!frame->outer || is_within_itself(frame))
            continue;
        profile_add_within_totals(profile, sum, frame->beneath);
        for (size_t event = 0; event < event_count; event++)
            inclusive[event] = max_u64(inclusive[event], sum[event]);
    }
    host_free(sums);
}

const char *inlined_frames_caveat(const Profile *profile, size_t event)
{
    if (!profile->has_estimated_shares || !profile->has_inlined_frames ||
        event == profile_find_event(profile, "Ir"))
        return NULL;
    return "Apart from Ir, how an inlined function's events divide among its paths is estimated";
}

void inlined_frames_expand(Profile *profile, InlineRules rules)
{
    profile->inline_mode = rules.mode;
    if (!profile->chains.count)
        return;

    Expansion expansion = {profile, .rules = rules};
    chains_settle_functions(profile);
    packed_lines_repack(profile, move_line, &expansion);
    bool is_folded = profile_has_folded_paths(profile);
    if (!rules.drops_call_sites || is_folded) {
        move_call_sites(&expansion);
        add_inlined_call_sites(&expansion);
    }
    if (profile->has_calls)
        expand_paths(&expansion);
    else if (profile->inlined_functions.count)
        make_paths(&expansion);
    profile->has_inlined_frames = profile->inlined_functions.count > 0;

    add_up_inlined_paths(&expansion);
    if (is_folded)
        make_up_for_folding(&expansion);
    else if (profile->has_calls)
        edges_visit(profile, count_recursion_once, &expansion);
    if (rules.drops_call_sites)
        map_free(&profile->call_sites);
    map_free(&expansion.edges);
    map_free(&expansion.visibilities);
    map_free(&expansion.spots);
    map_free(&expansion.inlined_paths);
    ARRAY_FREE(expansion.frames);
    arena_free(&expansion.arena);
}
