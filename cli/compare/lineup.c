#include "cli/compare/lineup.h"

#include "base/suffixes.h"
#include "cli/compare/comparable.h"
#include "cli/compare/pairing.h"
#include "cli/compare/path_lineup.h"
#include "cli/names/function_names.h"
#include "cli/profile/builds.h"
#include "cli/profile/estimates.h"
#include "cli/profile/extra_events.h"
#include "cli/support/status.h"

// The functions of one profile that have one lasting name, file and object. All are joint names.
typedef struct {
    Candidate candidate;
    const Name *name, *file, *object;
    const Function *first;
    Function *joint;
} Group;

typedef struct {
    Lineup *lineup;
    const Name *unknown;
    const Name **names[SIDES]; // The lasting name of each function.
    Map all_names[SIDES];
    Group **groups_of[SIDES];
    ARRAY(Group *) groups;
    Arena arena;
} Matcher;

static void line_up_events(Lineup *lineup)
{
    const Profile *before = lineup->profiles[BEFORE], *after = lineup->profiles[AFTER];
    Profile *joint = &lineup->joint;

    for (size_t event = 0; event < after->events.count; event++) {
        const char *name = after->events.items[event]->text;
        size_t earlier = profile_find_event(before, name);
        if (earlier == NO_EVENT)
            continue;
        if (extra_events_include(after, event) && !joint->extra_count++)
            joint->first_extra = joint->events.count;
        ARRAY_PUSH(joint->events, profile_name(joint, name));
        ARRAY_PUSH(lineup->events[BEFORE], earlier);
        ARRAY_PUSH(lineup->events[AFTER], event);
    }
    if (!joint->events.count)
        fail("%s and %s have no event in common: the first has %s, and the second %s",
             before->source->text, after->source->text, names_joined(&before->events, " "),
             names_joined(&after->events, " "));
    if (joint->events.count < max_u64(before->events.count, after->events.count))
        profile_describe(joint, word_format("Only these events are in both: %s",
                                            names_joined(&joint->events, " ")));
    joint->totals = profile_new_figures(joint);
    estimates_add_rates(joint);
}

static void check_caches(Lineup *lineup, bool is_forced)
{
    const char *difference = comparable_caches(lineup->profiles[BEFORE], lineup->profiles[AFTER]);

    if (difference && !is_forced)
        fail("the cache geometries differ, so the misses cannot be compared: %s (profile both with "
             "the same --I1, --D1 and --LL, or give --force)",
             difference);
    if (difference)
        profile_describe(&lineup->joint,
                         word_format("The cache geometries differ: %s", difference));
}

static void name_functions(Matcher *matcher, Side side)
{
    const Profile *profile = matcher->lineup->profiles[side];

    matcher->names[side] = host_alloc(profile->functions.count * sizeof(Name *));
    ARRAY_FOR_EACH (function, profile->functions) {
        char *demangled = name_demangled((*function)->name->text);
        const Name *name = profile_name(&matcher->lineup->joint, function_lasting_name(demangled));
        matcher->names[side][(*function)->index] = name;
        map_put(&matcher->all_names[side], name->id, 0, (void *)name);
        host_free(demangled);
    }
}

typedef struct Declaration {
    uint32_t line;
    struct Declaration *next;
} Declaration;

// The inlined closures of one lasting name and file.
typedef struct {
    size_t counts[SIDES];
    Declaration *declarations; // Of both sides, each once, in the order of their lines.
} Closures;

static Closures *closures_like(Matcher *matcher, Map *closures, Side side, const Function *function)
{
    return map_obtain(closures, matcher->names[side][function->index]->id,
                      lineup_file(matcher->lineup, side, function->file)->id, &matcher->arena,
                      sizeof(Closures));
}

// Returns the position of LINE, from 1.
static size_t declare(Matcher *matcher, Closures *closures, uint32_t line)
{
    Declaration **link = &closures->declarations;
    size_t position = 1;

    for (; *link && (*link)->line < line; link = &(*link)->next)
        position++;
    if (!*link || (*link)->line != line) {
        Declaration *added = arena_alloc(&matcher->arena, sizeof *added);
        *added = (Declaration){line, *link};
        *link = added;
    }
    return position;
}

// A file's closures are numbered in the order of their lines, and in one build the lines tell them
// apart. Otherwise, where both profiles have as many, the numbers most likely mean the same ones.
// Returns the suffix, or NULL; the closures that have none share a row.
static const char *suffix_of_closure(Matcher *matcher, Closures *closures, const Function *function,
                                     bool is_one_build)
{
    if (is_one_build) {
        size_t number = declare(matcher, closures, function->line);
        return number > 1 ? word_format("'%zu", number) : NULL;
    }
    return closures->counts[BEFORE] == closures->counts[AFTER]
               ? suffix_find(function->name->text, SUFFIX_ORDINAL)
               : NULL;
}

static void number_closures(Matcher *matcher)
{
    Lineup *lineup = matcher->lineup;
    bool is_one_build = builds_are_same(lineup->profiles[BEFORE], lineup->profiles[AFTER]);
    Map all = {0};

    for (Side side = BEFORE; side < SIDES; side++) {
        ARRAY_FOR_EACH (function, lineup->profiles[side]->functions) {
            if (!(*function)->line)
                continue;
            Closures *closures = closures_like(matcher, &all, side, *function);
            closures->counts[side]++;
            declare(matcher, closures, (*function)->line);
        }
    }
    for (Side side = BEFORE; side < SIDES; side++) {
        ARRAY_FOR_EACH (function, lineup->profiles[side]->functions) {
            if (!(*function)->line)
                continue;
            const char *suffix = suffix_of_closure(
                matcher, closures_like(matcher, &all, side, *function), *function, is_one_build);
            const Name **name = &matcher->names[side][(*function)->index];
            if (suffix)
                *name = profile_name(&lineup->joint, word_format("%s%s", (*name)->text, suffix));
        }
    }
    map_free(&all);
}

// Code without a symbol goes by its address. If the other profile lacks that, it has probably
// moved.
static const Name *lasting_name(const Matcher *matcher, Side side, const Function *function)
{
    const Name *name = matcher->names[side][function->index];
    bool is_in_other = map_get(&matcher->all_names[side == BEFORE ? AFTER : BEFORE], name->id, 0);

    return !is_in_other && function_is_address(name->text) ? matcher->unknown : name;
}

// A piece that starts with inlined code is listed under that code's file, so it takes its caller's.
static Map owners_of_pieces(const Matcher *matcher, Side side)
{
    Map owners = {0};

    MAP_FOR_EACH (entry, matcher->lineup->profiles[side]->call_sites) {
        const CallSite *site = entry->value;
        if (matcher->names[side][site->caller->index] ==
                matcher->names[side][site->callee->index] &&
            function_is_piece(site->callee->name->text) &&
            !function_is_piece(site->caller->name->text))
            map_put(&owners, site->callee->index, 0, (void *)site->caller);
    }
    return owners;
}

static void form_groups(Matcher *matcher, Side side)
{
    const Lineup *lineup = matcher->lineup;
    const Profile *profile = lineup->profiles[side];
    Map groups = {0}, owners = owners_of_pieces(matcher, side);

    matcher->groups_of[side] = host_alloc(profile->functions.count * sizeof(Group *));
    ARRAY_FOR_EACH (entry, profile->functions) {
        const Function *owner = map_get(&owners, (*entry)->index, 0);
        const Function *function = owner ? owner : *entry;
        Group model = {.candidate.side = side,
                       .name = lasting_name(matcher, side, function),
                       .file = lineup_file(lineup, side, function->file),
                       .object = lineup_object(lineup, side, function->object),
                       .first = function};
        uint64_t place = profile_home_key(model.object, model.file);
        Group *group = map_obtain(&groups, model.name->id, place, &matcher->arena, sizeof model);
        if (!group->name) {
            *group = model;
            ARRAY_PUSH(matcher->groups, group);
        }
        matcher->groups_of[side][(*entry)->index] = group;
    }
    map_free(&groups);
    map_free(&owners);
}

enum { SAME_FILE = 1, SAME_OBJECT = 2 };

// A function may have moved, or lost its debug information. But that is only believed of one that
// has no namesake, because two files may well each have a static function of one name.
static void pair_groups(Matcher *matcher, unsigned demands)
{
    PairingRound round = {0};

    ARRAY_FOR_EACH (entry, matcher->groups) {
        Group *group = *entry;
        uint64_t file = demands & SAME_FILE ? group->file->id : 0;
        uint64_t object = demands & SAME_OBJECT ? group->object->id : 0;
        if (group->name != matcher->unknown || demands == (SAME_FILE | SAME_OBJECT))
            pairing_enter(&round, &group->candidate, group->name->id, object << 32 | file);
    }
    pairing_settle(&round);
}

// GCC's debug information of a static function lacks the parameters that its symbol has, and
// Clang's.
static void pair_inlined_by_bare_names(Matcher *matcher)
{
    PairingRound round = {0};

    if (!matcher->lineup->profiles[BEFORE]->has_inlined_frames &&
        !matcher->lineup->profiles[AFTER]->has_inlined_frames)
        return;
    for (Side inlined = BEFORE; inlined < SIDES; inlined++) {
        ARRAY_FOR_EACH (entry, matcher->groups) {
            Group *group = *entry;
            if (group->candidate.partner ||
                (group->candidate.side == inlined && !group->first->is_inlined))
                continue;
            const char *name = word_adopt(name_without_signature(group->name->text));
            pairing_enter(&round, &group->candidate, (uintptr_t)name, group->file->id);
        }
        pairing_settle(&round);
    }
}

static Function *joint_function(const Matcher *matcher, const Group *group, NameStyle style)
{
    Profile *joint = &matcher->lineup->joint;

    if (group->candidate.side == BEFORE && group->candidate.partner)
        group = (const Group *)group->candidate.partner;

    bool is_raw = style == NAMES_RAW && group->name != matcher->unknown;
    return profile_function(joint, group->object, group->file,
                            is_raw ? profile_name(joint, group->first->name->text) : group->name);
}

// A function is one row whether it is called or inlined, as that may be the very change. It is
// marked if the latest profile that has it never calls it.
static void mark_functions(const Lineup *lineup, Side side)
{
    const Profile *profile = lineup->profiles[side];

    ARRAY_FOR_EACH (function, profile->functions) {
        Function *joint = lineup_joint(lineup, side, *function);
        joint->is_inlined = true;
        joint->line = (*function)->line;
    }
    ARRAY_FOR_EACH (function, profile->functions) {
        Function *joint = lineup_joint(lineup, side, *function);
        joint->is_inlined &= (*function)->is_inlined;
        if (joint->line != (*function)->line) // It stands for several closures.
            joint->line = 0;
        joint->is_group = (*function)->is_group;
    }
}

static void line_up_functions(Lineup *lineup, NameStyle style)
{
    static const unsigned demands[] = {SAME_FILE | SAME_OBJECT, SAME_FILE, SAME_OBJECT, 0};
    Matcher matcher = {.lineup = lineup, .unknown = profile_unknown_name(&lineup->joint)};

    for (Side side = BEFORE; side < SIDES; side++)
        name_functions(&matcher, side);
    number_closures(&matcher);
    for (Side side = BEFORE; side < SIDES; side++)
        form_groups(&matcher, side);
    for (size_t i = 0; i < COUNT_OF(demands); i++)
        pair_groups(&matcher, demands[i]);
    pair_inlined_by_bare_names(&matcher);
    ARRAY_FOR_EACH (group, matcher.groups)
        (*group)->joint = joint_function(&matcher, *group, style);

    for (Side side = BEFORE; side < SIDES; side++) {
        size_t count = lineup->profiles[side]->functions.count;
        lineup->functions[side] = host_alloc(count * sizeof(Function *));
        for (size_t i = 0; i < count; i++)
            lineup->functions[side][i] = matcher.groups_of[side][i]->joint;
        mark_functions(lineup, side);
        host_free(matcher.names[side]);
        host_free(matcher.groups_of[side]);
        map_free(&matcher.all_names[side]);
    }
    ARRAY_FREE(matcher.groups);
    arena_free(&matcher.arena);
}

void lineup_init(Lineup *lineup, const Profile *before, const Profile *after, NameStyle style,
                 bool is_forced)
{
    Profile *joint = &lineup->joint;

    *lineup = (Lineup){.profiles = {before, after}};
    joint->source =
        profile_name(joint, word_format("%s and %s", before->source->text, after->source->text));
    joint->has_call_graph_only = profile_has_call_graph(before) && profile_has_call_graph(after);
    joint->has_inlined_frames = before->has_inlined_frames && after->has_inlined_frames;
    joint->decimals = after->decimals;
    check_caches(lineup, is_forced);
    line_up_events(lineup);
    path_lineup_fill(lineup);
    line_up_functions(lineup, style);
}

void lineup_free(Lineup *lineup)
{
    for (Side side = BEFORE; side < SIDES; side++) {
        ARRAY_FREE(lineup->events[side]);
        host_free(lineup->functions[side]);
        map_free(&lineup->files[side]);
        map_free(&lineup->objects[side]);
    }
    profile_free(&lineup->joint);
}
