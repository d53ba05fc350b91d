#include "cli/gate/observation.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/findings/words.h"

#define SUCCESS "exit status 0"

Program *observation_find_program(const Observation *observation, const char *name)
{
    ARRAY_FOR_EACH (program, observation->programs)
        if ((*program)->name == name)
            return *program;
    return NULL;
}

Program *observation_program(Observation *observation, const char *name)
{
    Program *program = observation_find_program(observation, name);

    if (!program) {
        program = words_alloc(sizeof *program);
        program->name = name;
        ARRAY_PUSH(observation->programs, program);
    }
    return program;
}

void observation_add_figure(Program *program, Figure figure, uint64_t count)
{
    uint64_t *total = &program->figures[figure];

    *total = figure == FIGURE_PEAK_BYTES ? max_u64(*total, count) : *total + count;
}

uint64_t observation_total(const Observation *observation, Figure figure)
{
    const Findings *findings = &observation->findings;
    Program all = {0};

    switch (figure) {
    case FIGURE_ERRORS:
        return findings_total(findings, FINDING_ERROR).count;
    case FIGURE_LEAKED_BYTES:
        return findings_total(findings, FINDING_LEAK).bytes;
    case FIGURE_LEAKED_BLOCKS:
        return findings_total(findings, FINDING_LEAK).count;
    case FIGURE_SUPPRESSED_BYTES:
        return findings_total(findings, FINDING_SUPPRESSED_LEAK).bytes;
    case FIGURE_DESCRIPTORS:
        return findings_total(findings, FINDING_DESCRIPTOR).count;
    default:
        ARRAY_FOR_EACH (program, observation->programs)
            observation_add_figure(&all, figure, (*program)->figures[figure]);
        return all.figures[figure];
    }
}

bool observation_takes_peak(Observation *observation, uint64_t peak)
{
    if (peak <= observation_total(observation, FIGURE_PEAK_BYTES))
        return false;
    map_free(&observation->shares[FIGURE_PEAK_BYTES]);
    observation->shares[FIGURE_PEAK_BYTES] = (Map){0};
    return true;
}

void observation_add_share(Observation *observation, Figure figure, const char *name,
                           uint64_t count, StackFrame place)
{
    Share *share = map_get(&observation->shares[figure], (uintptr_t)name, 0);

    if (!count)
        return;
    if (!share) {
        share = words_alloc(sizeof *share);
        share->name = name;
        map_put(&observation->shares[figure], (uintptr_t)name, 0, share);
    }
    share->count += count;
    if (place.file && count > share->count_at_place) {
        share->place = place;
        share->count_at_place = count;
    }
}

void observation_rename_program(Observation *observation, Program *program, const char *name)
{
    Findings before = observation->findings;

    observation->findings = (Findings){0};
    ARRAY_FOR_EACH (finding, before.list) {
        if ((*finding)->program == program->name)
            (*finding)->program = name;
        findings_add(&observation->findings, *finding);
    }
    program->name = name;
    findings_free(&before);
}

const char *observation_status(const Observation *observation)
{
    const char *joined = NULL, *last = "";

    for (;;) {
        const char *next = NULL;
        ARRAY_FOR_EACH (status, observation->statuses)
            if (!text_equals(*status, SUCCESS) && strcmp(*status, last) > 0 &&
                (!next || strcmp(*status, next) < 0))
                next = *status;
        if (!next)
            return joined ? joined : word(SUCCESS);
        joined = joined ? word_format("%s and %s", joined, next) : next;
        last = next;
    }
}

void doubts_add(Doubts *doubts, const char *reason, const char *remedy)
{
    ARRAY_FOR_EACH (doubt, *doubts)
        if (text_equals(doubt->reason, reason))
            return;
    ARRAY_PUSH(*doubts, (Doubt){reason, remedy});
}

void texts_add(TextList *texts, const char *text)
{
    ARRAY_FOR_EACH (member, *texts)
        if (text_equals(*member, text))
            return;
    ARRAY_PUSH(*texts, text);
}
