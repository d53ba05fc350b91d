#include "cli/gate/comparability.h"

#define NOT_COMPARABLE "the baseline is not comparable: "

static Program *only_one_absent(const Observation *side, const Observation *other)
{
    Program *found = NULL;

    ARRAY_FOR_EACH (program, side->programs) {
        if (observation_find_program(other, (*program)->name))
            continue;
        if (found)
            return NULL;
        found = *program;
    }
    return found;
}

// Only if the command says so: otherwise the one that has gone may be a test that no longer runs.
static void follow_renaming(Comparison *comparison, Observation *recorded)
{
    Program *gone = only_one_absent(recorded, comparison->run);
    const Program *come = only_one_absent(comparison->run, recorded);

    if (!gone || !come || recorded->programs.count > 1 ||
        recorded->command == comparison->run->command)
        return;
    texts_add(&comparison->notes,
              word_format("%s is compared with the recorded %s", come->name, gone->name));
    observation_rename_program(recorded, gone, come->name);
}

static void check_programs(Comparison *comparison, const Observation *recorded)
{
    const Observation *run = comparison->run;

    ARRAY_FOR_EACH (before, recorded->programs) {
        uint64_t starts = observation_program_or_empty(run, (*before)->name)->starts;
        if (starts < (*before)->starts && !run->doubts.count)
            doubts_add(&comparison->doubts,
                       word_format(NOT_COMPARABLE "%s ran %s, and %s when it was recorded",
                                   (*before)->name, word_counted(starts, "time"),
                                   word_counted((*before)->starts, "time")),
                       "run every test and shard, or record again if fewer are meant to run");
    }
    ARRAY_FOR_EACH (now, run->programs) {
        const Program *before = observation_find_program(recorded, (*now)->name);
        if (!before)
            texts_add(&comparison->notes, word_format("%s is not in the baseline", (*now)->name));
        if ((*now)->stops > (before ? before->stops : 0) && !run->was_cut_short)
            doubts_add(&comparison->doubts,
                       word_format("a process of %s was killed by a signal, and was not when the "
                                   "baseline was recorded",
                                   (*now)->name),
                       "let it finish, or record again if the tests are meant to stop it");
    }
}

static void check_shards(Comparison *comparison, const Observation *recorded)
{
    const Shards *shards = &comparison->run->shards;

    ARRAY_FOR_EACH (before, recorded->shards) {
        uint64_t count = shards_count(shards, before->command);
        if (shards->count && count < before->count)
            doubts_add(&comparison->doubts,
                       word_format(NOT_COMPARABLE
                                   "the shard '%s' ran %s, and %s when it was recorded",
                                   before->command, word_counted(count, "time"),
                                   word_counted(before->count, "time")),
                       "collect every shard, or record again if the shards are meant to change");
    }
}

// A count of zero is no improvement: the function may only have been renamed or inlined.
static void check_regions(Comparison *comparison, const Observation *recorded)
{
    const Observation *run = comparison->run;

    if (!run->regions.count || comparison->doubts.count)
        return;
    ARRAY_FOR_EACH (now, run->programs) {
        const Program *before = observation_find_program(recorded, (*now)->name);
        for (Figure figure = FIGURE_INSTRUCTIONS; before && figure < FIGURE_COUNT; figure++)
            if ((figure == FIGURE_INSTRUCTIONS || figure == FIGURE_CALLS) &&
                before->figures[figure] && !(*now)->figures[figure])
                doubts_add(
                    &comparison->doubts,
                    word_format(
                        NOT_COMPARABLE
                        "%s did nothing in the measured region, and did when it was recorded",
                        (*now)->name),
                    "keep the function from being inlined, or record again if it is meant not to "
                    "run");
    }
}

static void check_command(Comparison *comparison, const Observation *recorded)
{
    const char *command = comparison->run->command;

    if (!command || !recorded->command || command == recorded->command)
        return;
    const char *difference =
        word_format("it was recorded for '%s', not '%s'", recorded->command, command);
    if (comparison->name == recorded->command)
        doubts_add(&comparison->doubts, word_format(NOT_COMPARABLE "%s", difference),
                   "record this command too, or give record and check the same --name if both "
                   "commands do the same work");
    else
        texts_add(&comparison->notes, word_format("the entry is used although %s", difference));
}

unsigned comparability_check(Comparison *comparison, Observation *recorded)
{
    const char *platform = comparison->run->platform;

    check_command(comparison, recorded);
    follow_renaming(comparison, recorded);
    check_shards(comparison, recorded);
    check_programs(comparison, recorded);
    if (regions_are_inverted(recorded->platform, recorded->measures)) {
        doubts_add(&comparison->doubts, word(NOT_COMPARABLE INVERTED_REGION), "record it again");
        return recorded->measures & MEASURE_MEMORY;
    }
    check_regions(comparison, recorded);
    if (!platform || !recorded->platform || platform == recorded->platform)
        return recorded->measures;
    doubts_add(&comparison->doubts,
               word_format(NOT_COMPARABLE "its counts are from %s, and this is %s",
                           recorded->platform, platform),
               "record it in the image and with the options with which it is checked");
    return recorded->measures & MEASURE_MEMORY;
}
