#include "cli/read/heap_sites.h"

#include <string.h>

#include "cli/profile/inclusive.h"
#include "cli/profile/packed_lines.h"
#include "cli/read/stacks.h"
#include "cli/support/files.h"

struct HeapSymbol {
    const Name *name, *file, *object;
    Function *functions[2]; // Called, and inlined. NULL until a path has it.
};

typedef struct HeapFrame {
    HeapSymbol *symbol;
    const struct HeapFrame *holder;
    uint32_t number, line;
    Standing standing;
    bool is_kept, is_start;
} HeapFrame;

typedef struct {
    HeapSites *sites;
    Profile *profile;
    ProfileDetail detail;
    ARRAY(const HeapFrame *) stack; // Of one site, innermost first.
    size_t inner, end;              // The part of that which its path has.
    CompactIndex paths;
    ARRAY(const HeapSite *) last_sites; // By function: the latest whose path has it.
} Builder;

HeapSymbol *heap_symbol(HeapSites *sites, const Name *function, const Name *file,
                        const Name *object)
{
    uint64_t place = (object ? (uint64_t)object->id << 32 : 0) | (file ? file->id : 0);
    HeapSymbol *symbol = map_obtain(&sites->symbols, function ? function->id : 0, place,
                                    &sites->arena, sizeof *symbol);

    *symbol = (HeapSymbol){function, file, .object = object};
    return symbol;
}

uint32_t heap_frame(HeapSites *sites, HeapSymbol *symbol, uint64_t line, uint32_t holder)
{
    if (line > UINT32_MAX)
        input_fail(sites->input, "a line number is too large for 32 bits");
    HeapFrame *frame = map_obtain(&sites->frames_by_place, (uintptr_t)symbol, line << 32 | holder,
                                  &sites->arena, sizeof *frame);

    if (!frame->symbol) {
        ARRAY_PUSH(sites->frames, frame);
        *frame = (HeapFrame){symbol, holder ? sites->frames.items[holder - 1] : NULL,
                             (uint32_t)sites->frames.count, .line = (uint32_t)line};
    }
    return frame->number;
}

void heap_add_unlisted(HeapSites *sites, const char *label, HeapSite site)
{
    HeapSymbol *symbol = heap_symbol(sites, profile_name(sites->profile, label), NULL, NULL);

    site.first_step = sites->steps.count;
    site.step_count = 1;
    ARRAY_PUSH(sites->steps, heap_frame(sites, symbol, 0, 0));
    ARRAY_PUSH(sites->sites, site);
}

void heap_add_holding(HeapSites *sites, size_t site, uint64_t bytes)
{
    Timeline *timeline = &sites->profile->timeline;

    ARRAY_PUSH(sites->holders, site);
    ARRAY_PUSH(timeline->holdings, (Holding){NULL, bytes});
    timeline->moments.items[timeline->moments.count - 1].holding_count++;
}

// An inlined frame may name its file without the folder that another frame gives.
static void restore_folders(HeapSites *sites)
{
    Map paths = {0}; // By base name. That name itself stands for several.

    ARRAY_FOR_EACH (frame, sites->frames) {
        const Name *file = (*frame)->symbol->file;
        if (!file || !strchr(file->text, '/'))
            continue;
        const Name *base = profile_name(sites->profile, files_base_name(file->text));
        const Name *known = map_get(&paths, base->id, 0);
        map_put(&paths, base->id, 0, (void *)(known && known != file ? base : file));
    }
    ARRAY_FOR_EACH (frame, sites->frames) {
        HeapSymbol *symbol = (*frame)->symbol;
        const Name *path = symbol->file ? map_get(&paths, symbol->file->id, 0) : NULL;
        symbol->file = path ? path : symbol->file;
    }
    map_free(&paths);
}

static const char *text_of(const Name *name)
{
    return name ? name->text : NULL;
}

typedef struct {
    const OwnerRules *rules;
    Map objects_with_lines, own_files;
} Evidence;

static void judge_frame(HeapFrame *frame, Evidence *evidence)
{
    const HeapSymbol *symbol = frame->symbol;
    FrameFacts facts = {
        text_of(symbol->name),
        text_of(symbol->file),
        text_of(symbol->object),
        .is_inlined = frame->holder != NULL,
        .is_beside_lines =
            symbol->object && map_get(&evidence->objects_with_lines, symbol->object->id, 0),
        .is_in_own_file = symbol->file && map_get(&evidence->own_files, symbol->file->id, 0),
    };

    frame->standing = heap_standing(&facts, evidence->rules);
    frame->is_start = heap_is_start(&facts);
    frame->is_kept = heap_keeps(symbol->name ? symbol->name->text : "", evidence->rules);
    if (!frame->holder && symbol->file && frame->standing == STANDING_OWN)
        map_put(&evidence->own_files, symbol->file->id, 0, frame);
}

static void judge_frames(HeapSites *sites, const OwnerRules *rules)
{
    Evidence evidence = {.rules = rules};

    ARRAY_FOR_EACH (frame, sites->frames)
        if ((*frame)->symbol->file && (*frame)->symbol->object)
            map_put(&evidence.objects_with_lines, (*frame)->symbol->object->id, 0, *frame);
    ARRAY_FOR_EACH (frame, sites->frames)
        if (!(*frame)->holder)
            judge_frame(*frame, &evidence);
    ARRAY_FOR_EACH (frame, sites->frames)
        if ((*frame)->holder)
            judge_frame(*frame, &evidence);
    map_free(&evidence.objects_with_lines);
    map_free(&evidence.own_files);
}

// The path runs from the outermost to the innermost frame of the highest standing, which leaves
// out the start-up code as well as the allocator.
static void find_path(Builder *builder, const HeapSite *site)
{
    const HeapSites *sites = builder->sites;
    Standing highest = STANDING_ALLOCATOR;

    builder->stack.count = builder->end = 0;
    for (size_t i = 0; i < site->step_count; i++) {
        for (const HeapFrame *frame =
                 sites->frames.items[sites->steps.items[site->first_step + i] - 1];
             frame; frame = frame->holder) {
            if (frame->holder && builder->detail & WITHOUT_INLINED_FRAMES)
                continue;
            if (builder->stack.count == MOST_FRAMES)
                input_fail(sites->input, "a stack of more than %d frames", MOST_FRAMES);
            ARRAY_PUSH(builder->stack, frame);
            highest = max_u64(highest, frame->standing);
        }
    }
    for (size_t i = 0; i < builder->stack.count; i++) {
        if (builder->stack.items[i]->standing != highest && !builder->stack.items[i]->is_kept)
            continue;
        builder->inner = builder->end ? builder->inner : i;
        builder->end = i + 1;
    }
}

static Function *function_of(Builder *builder, const HeapFrame *frame)
{
    HeapSymbol *symbol = frame->symbol;
    bool is_inlined = frame->holder && builder->detail & WITH_CHAINS;
    Function **function = &symbol->functions[is_inlined];

    if (!*function) {
        const Name *unknown = profile_unknown_name(builder->profile);
        *function = (is_inlined ? profile_inlined_function : profile_function)(
            builder->profile, symbol->object ? symbol->object : unknown,
            symbol->file ? symbol->file : unknown, symbol->name ? symbol->name : unknown);
        builder->profile->has_inlined_frames |= is_inlined;
        ARRAY_PUSH(builder->last_sites, NULL);
    }
    return *function;
}

// As in callcount's profiles, a call of a function that is already running adds no inclusive cost.
static void add_path(Builder *builder, const HeapSite *site, uint64_t *counts)
{
    Profile *profile = builder->profile;
    Function *caller = NULL;
    Position position = {0};
    size_t path = NO_PATH;

    for (size_t i = builder->end; i-- > builder->inner;) {
        Function *function = function_of(builder, builder->stack.items[i]);
        path = stacks_extend_path(profile, &builder->paths, path, function, 0);
        if (!profile->paths.items[path].figures.self)
            profile->paths.items[path].figures = profile_inclusive_figures(profile);
        if (caller && !(builder->detail & (WITHOUT_CALL_SITES | PATHS_SUFFICE))) {
            CallSite *call = profile_call_site(profile, caller, function, position);
            if (builder->last_sites.items[function->index] != site)
                profile_add_counts(profile, call->figures.inclusive, counts);
        }
        builder->last_sites.items[function->index] = site;
        caller = function;
        position = (Position){function->file, builder->stack.items[i]->line};
    }

    Figures *figures = &profile->paths.items[path].figures;
    if (figures->self == profile->zeros)
        figures->self = profile_new_roomy_counts(profile);
    profile_add_counts(profile, figures->self, counts);
    if (builder->detail & WITH_LINES)
        profile_add_counts(profile, profile_line(profile, caller, position)->self, counts);
    else if (builder->detail & WITH_PACKED_LINES)
        packed_lines_add(profile, &(Line){caller, position, .self = counts}, profile->events.count);
}

static bool reaches_start(const Builder *builder)
{
    ARRAY_FOR_EACH (frame, builder->stack)
        if ((*frame)->is_start)
            return true;
    return false;
}

// Returns whether a path with any figure was cut short of its start.
static bool add_paths(Builder *builder, unsigned events)
{
    uint64_t totals[HEAP_EVENT_COUNT] = {0};
    bool has_cut_path = false;

    ARRAY_FOR_EACH (site, builder->sites->sites) {
        uint64_t counts[HEAP_EVENT_COUNT], any = 0;
        size_t count = 0;
        for (HeapEvent event = 0; event < HEAP_EVENT_COUNT; event++)
            if (events & 1U << event)
                any |= counts[count++] = site->counts[event];
        if (!any)
            continue;
        input_add(builder->sites->input, totals, counts, count);
        find_path(builder, site);
        add_path(builder, site, counts);
        has_cut_path |= site->is_cut && !reaches_start(builder);
    }
    return has_cut_path;
}

static void name_holders(Builder *builder)
{
    const HeapSites *sites = builder->sites;

    for (size_t i = 0; i < sites->holders.count; i++) {
        find_path(builder, &sites->sites.items[sites->holders.items[i]]);
        builder->profile->timeline.holdings.items[i].owner =
            function_of(builder, builder->stack.items[builder->inner]);
    }
}

static void give_every_site_a_frame(HeapSites *sites)
{
    ARRAY_FOR_EACH (site, sites->sites) {
        if (site->step_count)
            continue;
        site->first_step = sites->steps.count;
        site->step_count = 1;
        ARRAY_PUSH(sites->steps, heap_frame(sites, heap_symbol(sites, NULL, NULL, NULL), 0, 0));
    }
}

bool heap_sites_finish(HeapSites *sites, ProfileDetail detail, const OwnerRules *rules)
{
    Profile *profile = sites->profile;
    Builder builder = {sites, profile, .detail = detail};
    // A sum takes files that differ in what they record, as those of a process and its exec do.
    unsigned events = detail & AS_WRITTEN ? ~0U : sites->events;

    for (HeapEvent event = 0; event < HEAP_EVENT_COUNT; event++)
        if (events & 1U << event)
            ARRAY_PUSH(profile->events, profile_name(profile, heap_events[event].name));
    profile->totals = profile_new_figures(profile);
    give_every_site_a_frame(sites);
    restore_folders(sites);
    judge_frames(sites, rules);
    bool has_cut_path = add_paths(&builder, events);
    name_holders(&builder);
    inclusive_costs_of_paths(profile, 0);
    profile_add_up_paths(profile);
    profile->has_calls = true;
    profile->part_count = 1;

    ARRAY_FREE(builder.stack);
    ARRAY_FREE(builder.last_sites);
    compact_index_free(&builder.paths);
    ARRAY_FREE(sites->sites);
    ARRAY_FREE(sites->steps);
    ARRAY_FREE(sites->holders);
    ARRAY_FREE(sites->frames);
    map_free(&sites->symbols);
    map_free(&sites->frames_by_place);
    arena_free(&sites->arena);
    return has_cut_path;
}
