#include <string.h>

#include "base/text.h"
#include "cli/gate/identity.h"
#include "cli/gate/run/results.h"
#include "cli/gate/sources.h"
#include "cli/names/function_names.h"
#include "cli/read/reader.h"

static const char *const events_of[FIGURE_COUNT][4] = {
    [FIGURE_INSTRUCTIONS] = {"Ir"},
    [FIGURE_I1_MISSES] = {"I1mr"},
    [FIGURE_D1_MISSES] = {"D1mr", "D1mw"},
    [FIGURE_LL_MISSES] = {"ILmr", "DLmr", "DLmw"},
};

// Without a namesake's number or an offset, both of which another build changes.
static const char *name_of(const Function *function)
{
    const char *name = function->name->text;
    const char *offset = strstr(name, "+0x"), *number = strrchr(name, '\'');

    if (offset || text_equals(name, "???"))
        return word("(no symbol)");
    if (number && number[1] >= '0' && number[1] <= '9')
        name = word_part(name, (size_t)(number - name));
    return function_without_suffix(word_printable(name));
}

static StackFrame place_of(const char *function, Position position)
{
    if (!position.line)
        return (StackFrame){.function = function};
    return (StackFrame){function, sources_name(word(position.file->text)), .line = position.line};
}

static void add_costs(Observation *observation, Program *program, const Profile *profile,
                      Figure figure)
{
    const char **names = host_alloc(profile->functions.count * sizeof *names);
    uint64_t mask = profile_events_named(profile, events_of[figure]);

    observation_add_figure(program, figure,
                           (uint64_t)profile_sum_events(profile->totals.self, mask));
    MAP_FOR_EACH (entry, profile->lines) {
        const Line *line = entry->value;
        const char **name = &names[line->function->index];
        uint64_t count = (uint64_t)profile_sum_events(line->self, mask);
        if (!count)
            continue;
        *name = *name ? *name : name_of(line->function);
        observation_add_share(observation, program, figure, *name, count,
                              place_of(*name, line->position));
    }
    host_free(names);
}

// Calls within the system's libraries change with the environment, and are not the project's.
static void add_calls(Observation *observation, Program *program, const Profile *profile)
{
    MAP_FOR_EACH (entry, profile->call_sites) {
        const CallSite *site = entry->value;
        if (identity_is_system_object(site->caller->object->text) &&
            identity_is_system_object(site->callee->object->text))
            continue;
        const char *caller = name_of(site->caller), *callee = name_of(site->callee);
        StackFrame place = place_of(caller, site->position);
        uint64_t calls = site->figures.calls;
        observation_add_figure(program, FIGURE_CALLS, calls);
        observation_add_share(observation, program, FIGURE_CALLS, callee, calls, place);
        observation_add_share(observation, program, FIGURE_CALLS,
                              word_format("%s" EDGE_ARROW "%s", caller, callee), calls, place);
    }
}

void profile_result_add(Observation *observation, Program *program, const char *path,
                        unsigned measures)
{
    Profile profile = profile_read(path, measures & MEASURE_CALLS ? WITHOUT_LINES : WITH_LINES);

    for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++)
        if (events_of[figure][0] && measures & figure_traits[figure].measure)
            add_costs(observation, program, &profile, figure);
    if (measures & MEASURE_CALLS)
        add_calls(observation, program, &profile);
    if ((uint64_t)profile_sum_events(
            profile.totals.self, profile_events_named(&profile, events_of[FIGURE_INSTRUCTIONS])))
        regions_note_work(&observation->regions, measures);
    profile_free(&profile);
}
