#include "cli/counters/saved/tally.h"

#include <math.h>

#include "cli/counters/identify.h"

// perf -x cuts each share down to a whole percentage.
static const double ALL_THE_TIME = 0.975, MORE_THAN_ALL_THE_TIME = 1.005;

// A process is on one kind of core at a time, yet perf scales each kind's count up to the whole
// time, as if it had been multiplexed. Adding those would count the work twice. Shares that add up
// to more than the whole, or that belong to processors, are real multiplexing or none.
static void add_interval(Tally *tally, const PmuSums *pmus, size_t count)
{
    long double scaled = 0, unscaled = 0;
    double coverage = 0, shares = 0;
    uint64_t counted_rows = 0;

    for (const PmuSums *sums = pmus; sums < pmus + count; sums++) {
        scaled += sums->scaled / max_u64(sums->counted_repeats, 1);
        unscaled += sums->unscaled / sums->repeats;
        coverage += sums->shares / (double)sums->rows;
        shares += sums->shares;
        counted_rows += sums->counted_rows;
        tally->has_repeats |= sums->counted_repeats > 1;
    }
    if (!counted_rows)
        return;
    tally->intervals++;
    tally->unscaled_total += unscaled;
    tally->coverages += fmin(coverage, 1);
    if (count == 1 || tally->place_kind == PLACE_PROCESSORS || coverage > MORE_THAN_ALL_THE_TIME ||
        !coverage) {
        tally->total += scaled;
        tally->shares += shares / (double)counted_rows;
        return;
    }

    // Threads that slept throughout would pass for time that was missed.
    if (tally->place_kind == PLACE_THREAD)
        coverage = 1;
    tally->total += unscaled / coverage;
    tally->shares += coverage < ALL_THE_TIME ? coverage : 1;
    tally->has_kinds_of_core |= counted_rows > 1;
}

const char *tally_finish(Tally *tally)
{
    const PmuSums *pmus = tally->pmus;
    size_t count = tally->pmu_count;

    // A row without a PMU already holds all kinds of core.
    for (size_t i = 0; i < tally->pmu_count; i++) {
        if (!tally->pmus[i].pmu && tally->pmus[i].counted_rows) {
            pmus = &tally->pmus[i];
            count = 1;
        }
    }
    add_interval(tally, pmus, count);
    tally->pmu_count = 0;
    return tally->total > UINT64_MAX ? "the counts add up to more than 64 bits hold" : NULL;
}

static PmuSums *sums_for(Tally *tally, const SavedRow *row)
{
    for (size_t i = 0; i < tally->pmu_count; i++)
        if (tally->pmus[i].pmu == row->pmu)
            return &tally->pmus[i];
    if (tally->pmu_count == MOST_KINDS_OF_CORE)
        return NULL;
    tally->pmus[tally->pmu_count] = (PmuSums){row->pmu, row->place, .rows = 0};
    return &tally->pmus[tally->pmu_count++];
}

static bool add_kind(Tally *tally, const SavedRow *row)
{
    size_t i = 0;

    while (i < tally->kind_count && tally->kinds[i].name != row->pmu)
        i++;
    if (i == MOST_KINDS_OF_CORE)
        return false;
    tally->kind_count += i == tally->kind_count;
    tally->kinds[i].name = row->pmu;
    tally->kinds[i].has_event |=
        row->pmu ? row->state != ROW_NOT_SUPPORTED : row->state == ROW_COUNTED;
    return true;
}

const char *tally_add(Tally *tally, const SavedRow *row)
{
    const char *problem = row->time > tally->time ? tally_finish(tally) : NULL;
    PmuSums *sums = sums_for(tally, row);

    if (row->time < tally->time)
        return "the intervals start again: keep one run of perf stat -I in a file";
    if (problem || !sums || !add_kind(tally, row))
        return problem ? problem
                       : word_format("an event is on more than %d PMUs", MOST_KINDS_OF_CORE);
    tally->has_rows = true;
    tally->time = row->time;
    tally->place_kind = row->place_kind;
    tally->best_state = row->state > tally->best_state ? row->state : tally->best_state;
    sums->rows++;
    sums->repeats += row->place == sums->first_place;
    if (row->state != ROW_COUNTED)
        return NULL;

    double share = fmin(row->running_share, 1);
    sums->counted_rows++;
    sums->counted_repeats += row->place == sums->first_place;
    sums->scaled += row->value;
    sums->unscaled += row->value * share;
    sums->shares += share;
    if (row->value * share >= tally->weightiest) {
        tally->weightiest = row->value * share;
        tally->spread = row->spread;
        tally->has_spread = row->has_spread && !row->place;
    }
    return NULL;
}

// The kinds of core that have the event, or NULL if it covers them all. Intel's PMUs have names
// of their own only on hybrid processors, so a file with one of them alone leaves the others out,
// unless the command never left that kind.
static const char *find_only_kinds(const Tally *tally, const TextList *kinds)
{
    const char *names = NULL;
    size_t count = 0;

    ARRAY_FOR_EACH (name, *kinds) {
        for (size_t i = 0; i < tally->kind_count; i++) {
            const KindOfCore *kind = &tally->kinds[i];
            if (kind->has_event && !kind->name)
                return NULL;
            if (kind->has_event && kind->name == *name) {
                names = word_append(names, " and ", *name);
                count++;
            }
        }
    }
    if (count < kinds->count)
        return names;

    bool never_left = tally->intervals && tally->coverages >= (double)tally->intervals &&
                      tally->place_kind != PLACE_PROCESSORS;
    return count == 1 && identify_by_device(names) == PMU_ALDER_LAKE && !never_left ? names : NULL;
}

Reading tally_reading(const Tally *tally, const TextList *kinds)
{
    const char *only_on = find_only_kinds(tally, kinds);

    if (!tally->has_rows)
        return (Reading){.unavailable = word("not in the file; perf stat -e takes these names")};
    if (tally->best_state == ROW_NOT_SUPPORTED)
        return (Reading){.unavailable = word("not supported on the machine where perf ran")};
    if (only_on && !tally->coverages)
        return reading_never_on(only_on);
    if (tally->best_state == ROW_NOT_COUNTED)
        return (Reading){.unavailable =
                             word("not counted by perf; the event had no turn on a counter")};
    return (Reading){
        .caveat = tally->has_repeats ? word("the mean of the several counts in the file")
                  : tally->has_kinds_of_core && !only_on
                      ? word("all kinds of core together, each weighed by its time")
                      : NULL,
        .value = only_on ? tally->unscaled_total : tally->total,
        .running_share = (only_on ? tally->coverages : tally->shares) / (double)tally->intervals,
        .only_on = only_on,
        .has_spread = tally->has_spread,
        .spread = tally->spread,
    };
}
