#include "cli/gate/comparison.h"

#include <string.h>

#include "cli/findings/matching.h"
#include "cli/gate/causes.h"
#include "cli/gate/comparability.h"
#include "cli/status.h"

// So few more calls of one function or along one edge are no regression by themselves.
enum { HARMLESS_EXTRA_CALLS = 20 };

// What start-up leaves in a first-level cache depends on the environment. This many lines fit.
enum { HARMLESS_EXTRA_MISSES = 512 };

typedef struct {
    Comparison *comparison;
    const Settings *settings;
    const Observation *recorded, *run;
    bool has_worse_finding[FIGURE_COUNT];
    bool is_whole; // A run that did less only seems to have improved.
} Judge;

// The figures whose tolerances apply to the count and to the bytes of each type of finding.
static const struct {
    Figure count, bytes;
} limiting[FINDING_TYPE_COUNT] = {
    [FINDING_ERROR] = {FIGURE_ERRORS, FIGURE_ERRORS},
    [FINDING_CRASH] = {FIGURE_ERRORS, FIGURE_ERRORS},
    [FINDING_LEAK] = {FIGURE_LEAKED_BLOCKS, FIGURE_LEAKED_BYTES},
    [FINDING_SUPPRESSED_LEAK] = {FIGURE_SUPPRESSED_BYTES, FIGURE_SUPPRESSED_BYTES},
    [FINDING_DESCRIPTOR] = {FIGURE_DESCRIPTORS, FIGURE_DESCRIPTORS},
};

static Amount covered_part(const Match *match)
{
    Amount whole = match->finding->amount;

    return (Amount){whole.count - match->rest.count, whole.bytes - match->rest.bytes};
}

static void judge_current(Judge *judge, const Match *match)
{
    Finding accounted = *match->finding;
    Figure of_count = limiting[accounted.type].count, of_bytes = limiting[accounted.type].bytes;
    Amount before = covered_part(match), now = accounted.amount;

    if (accounted.type == FINDING_SUPPRESSED_LEAK && !match->has_counterpart)
        before = now;
    accounted.amount = before;
    if (before.count)
        findings_add(&judge->comparison->accounted_for, &accounted);

    bool has_more = now.count > settings_tolerated(judge->settings, of_count, before.count);
    bool is_larger = now.bytes > settings_tolerated(judge->settings, of_bytes, before.bytes);
    if (has_more || is_larger)
        ARRAY_PUSH(judge->comparison->worse, (FindingChange){match->finding, before, now});
    judge->has_worse_finding[of_count] |= has_more && accounted.type != FINDING_CRASH;
    judge->has_worse_finding[of_bytes] |= is_larger;
}

static int compare_changes(const void *one, const void *other)
{
    const FindingChange *a = one, *b = other;
    int order = compare_u64(a->finding->type, b->finding->type);

    order = order ? order : compare_u64(b->finding->amount.bytes, a->finding->amount.bytes);
    return order ? order
                 : compare_u64(finding_fingerprint(a->finding), finding_fingerprint(b->finding));
}

static void sort_changes(FindingChanges *changes)
{
    if (changes->count)
        qsort(changes->items, changes->count, sizeof *changes->items, compare_changes);
}

static void judge_findings(Judge *judge)
{
    Comparison *comparison = judge->comparison;
    Matching matching = matching_of(&judge->recorded->findings, &judge->run->findings);

    ARRAY_FOR_EACH (match, matching.current)
        judge_current(judge, match);
    ARRAY_FOR_EACH (match, matching.recorded)
        if (judge->is_whole && (match->rest.count || match->rest.bytes))
            ARRAY_PUSH(comparison->better, (FindingChange){match->finding, match->finding->amount,
                                                           covered_part(match)});
    sort_changes(&comparison->worse);
    sort_changes(&comparison->better);
    matching_free(&matching);
}

static FigureChange change_of(const Judge *judge, Figure figure, const char *subject,
                              uint64_t before, uint64_t now)
{
    FigureChange change = {figure, subject, before, now,
                           .limit = settings_tolerated(judge->settings, figure, before)};

    if (figure_traits[figure].measure == MEASURE_CACHE && change.limit > before)
        change.limit = max_u64(change.limit, before + HARMLESS_EXTRA_MISSES);
    if (now > change.limit)
        change.trend = TREND_WORSE;
    else if (now < before && judge->is_whole)
        change.trend = TREND_BETTER;
    return change;
}

static FigureChange judge_total(const Judge *judge, Figure figure)
{
    const Limit *limit = &judge->settings->limits[figure];
    FigureChange change = change_of(judge, figure, NULL, observation_total(judge->recorded, figure),
                                    observation_total(judge->run, figure));

    if (figure == FIGURE_SUPPRESSED_BYTES) { // Only the recorded ones have a limit.
        change.limit = UINT64_MAX;
        change.trend = change.trend == TREND_WORSE ? TREND_SAME : change.trend;
    }
    if (limit->has_budget)
        change.limit = min_u64(change.limit, limit->budget);
    if (change.now > change.limit || judge->has_worse_finding[figure])
        change.trend = TREND_WORSE;
    if (figure >= FIRST_COUNTED_FIGURE && change.trend != TREND_SAME)
        causes_find(&change, judge->recorded, judge->run);
    return change;
}

// A large test must not hide the growth of a small one.
static void judge_programs(const Judge *judge, Figure figure, bool is_explained)
{
    ARRAY_FOR_EACH (now, judge->run->programs) {
        const Program *before = observation_find_program(judge->recorded, (*now)->name);
        if (!before)
            continue;
        FigureChange change = change_of(judge, figure, before->name, before->figures[figure],
                                        (*now)->figures[figure]);
        if (change.trend != TREND_WORSE)
            continue;
        if (!is_explained)
            causes_find(&change, judge->recorded, judge->run);
        is_explained = true;
        ARRAY_PUSH(judge->comparison->figures, change);
    }
}

static int compare_growth(const void *one, const void *other)
{
    const FigureChange *a = one, *b = other;
    int order = compare_u64(b->now - b->before, a->now - a->before);

    return order ? order : strcmp(a->subject, b->subject);
}

// New functions and edges count only in the total: inlining alone makes and removes them.
static void judge_calls(const Judge *judge)
{
    Comparison *comparison = judge->comparison;
    size_t first = comparison->figures.count;

    MAP_FOR_EACH (entry, judge->run->shares[FIGURE_CALLS]) {
        const Share *now = entry->value;
        const Share *before = map_get(&judge->recorded->shares[FIGURE_CALLS], entry->first, 0);
        if (!before)
            continue;
        FigureChange change = change_of(judge, FIGURE_CALLS, now->name, before->count, now->count);
        change.limit = max_u64(change.limit, before->count + HARMLESS_EXTRA_CALLS);
        change.place = now->place;
        if (change.now > change.limit)
            ARRAY_PUSH(comparison->figures, change);
    }
    qsort(comparison->figures.items + first, comparison->figures.count - first,
          sizeof(FigureChange), compare_growth);
}

static void judge_figure(const Judge *judge, Figure figure)
{
    FigureChange total = judge_total(judge, figure);

    if (figure == FIGURE_SUPPRESSED_BYTES && !total.before && !total.now)
        return;
    ARRAY_PUSH(judge->comparison->figures, total);
    if (figure >= FIRST_COUNTED_FIGURE && judge->run->programs.count > 1)
        judge_programs(judge, figure, total.trend == TREND_WORSE);
    if (figure == FIGURE_CALLS)
        judge_calls(judge);
}

static int verdict_of(const Comparison *comparison)
{
    bool is_worse = comparison->worse.count || comparison->recorded_status;

    ARRAY_FOR_EACH (change, comparison->figures)
        is_worse |= change->trend == TREND_WORSE;
    if (is_worse)
        return STATUS_REGRESSION;
    return comparison->doubts.count ? STATUS_INCONCLUSIVE : STATUS_SUCCESS;
}

static bool has_unexpected_stop(const Observation *recorded, const Observation *run)
{
    ARRAY_FOR_EACH (now, run->programs) {
        const Program *before = observation_find_program(recorded, (*now)->name);
        if ((*now)->stops > (before ? before->stops : 0))
            return true;
    }
    return false;
}

void comparison_make(Comparison *comparison, Entry *entry, const Observation *run)
{
    Judge judge = {comparison, &entry->settings, &entry->observation, .run = run};

    comparison->name = entry->name;
    comparison->run = run;
    ARRAY_FOR_EACH (doubt, run->doubts)
        ARRAY_PUSH(comparison->doubts, *doubt);
    ARRAY_FOR_EACH (note, run->notes)
        ARRAY_PUSH(comparison->notes, *note);
    unsigned measures = comparability_check(comparison, &entry->observation);

    if (!run->was_cut_short && run->statuses.count && !has_unexpected_stop(judge.recorded, run) &&
        observation_status(run) != observation_status(judge.recorded))
        comparison->recorded_status = observation_status(judge.recorded);
    judge.is_whole = !comparison->doubts.count && !comparison->recorded_status;
    judge_findings(&judge);
    for (Figure figure = 0; figure < FIGURE_COUNT && run->programs.count; figure++)
        if (measures & figure_traits[figure].measure)
            judge_figure(&judge, figure);
    comparison->verdict = verdict_of(comparison);
}

// Only what is lower changes, or growth within the tolerance would add up run by run.
static bool lower_figure(Observation *recorded, const Observation *run, Figure figure)
{
    bool has_fallen = false;

    ARRAY_FOR_EACH (before, recorded->programs) {
        const Program *program = observation_find_program(run, (*before)->name);
        uint64_t now = program ? program->figures[figure] : UINT64_MAX;
        has_fallen |= now < (*before)->figures[figure];
        (*before)->figures[figure] = min_u64((*before)->figures[figure], now);
    }
    if (!has_fallen)
        return false;
    Map old = recorded->shares[figure];
    recorded->shares[figure] = (Map){0};
    MAP_FOR_EACH (entry, run->shares[figure]) {
        const Share *now = entry->value, *before = map_get(&old, entry->first, 0);
        bool is_limit = before && figure == FIGURE_CALLS;
        observation_add_share(recorded, figure, now->name,
                              is_limit ? min_u64(before->count, now->count) : now->count,
                              now->place);
    }
    map_free(&old);
    return true;
}

bool comparison_ratchet(const Comparison *comparison, Entry *entry)
{
    Observation *recorded = &entry->observation;
    bool has_improved = comparison->better.count;

    if (has_improved) {
        findings_free(&recorded->findings);
        recorded->findings = comparison->accounted_for;
    }
    for (Figure figure = FIRST_COUNTED_FIGURE; figure < FIGURE_COUNT; figure++)
        has_improved |= lower_figure(recorded, comparison->run, figure);
    return has_improved;
}
