#include "cli/counters/advice.h"

#include <math.h>

#include "cli/counters/comparison.h"

// Misses are weighed by their number in 1,000 instructions. A comparison with NAN, which stands for
// a missing figure, is false, so no rule fires without its figures.
static const double LOW_IPC = 1, HIGH_IPC = 2;
static const double MANY_LAST_LEVEL_MISSES = 1, MANY_L1_MISSES = 20, MANY_BRANCH_MISSES = 5;
static const double FAR_FEWER = 0.5, FAR_MORE = 2, LIKE_WORK = 1.25;
static const double FEWEST_INSTRUCTIONS = 1e7;

static double per_thousand(const Measurement *measurement, Counter counter)
{
    return 1000 * reading_ratio(&measurement->readings[counter],
                                &measurement->readings[COUNTER_INSTRUCTIONS]);
}

static double real_last_level_misses(const Measurement *hardware, PmuModel model)
{
    double most = NAN;

    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (pmu_model_meaning(model, counter)->is_last_level_miss)
            most = fmax(most, per_thousand(hardware, counter));
    return most;
}

static void judge_ipc(TextList *advice, const Measurement *hardware, double misses)
{
    double ipc = reading_ratio(&hardware->readings[COUNTER_INSTRUCTIONS],
                               &hardware->readings[COUNTER_CYCLES]);

    if (ipc < LOW_IPC && misses >= MANY_LAST_LEVEL_MISSES)
        ARRAY_PUSH(*advice,
                   word_format("A low IPC (%.2f) with many last-level misses (%.1f per 1,000 "
                               "instructions) suggests that the command is memory-bound.",
                               ipc, misses));
    else if (ipc < LOW_IPC && misses < MANY_LAST_LEVEL_MISSES)
        ARRAY_PUSH(*advice,
                   word_format("A low IPC (%.2f) with few last-level misses suggests other stalls: "
                               "branches, slow instructions or chains of dependent ones.",
                               ipc));
    else if (ipc < LOW_IPC)
        ARRAY_PUSH(
            *advice,
            word_format(
                "The IPC is low (%.2f); without a count of last-level misses, the cause is open.",
                ipc));
    else if (ipc >= HIGH_IPC)
        ARRAY_PUSH(*advice, word_format("A high IPC (%.2f) suggests that the processor rarely "
                                        "waits: to go faster, run fewer instructions.",
                                        ipc));
    if (per_thousand(hardware, COUNTER_BRANCH_MISSES) >= MANY_BRANCH_MISSES)
        ARRAY_PUSH(*advice, word_format("Many branch misses (%.1f per 1,000 instructions) suggest "
                                        "branches that depend on irregular data.",
                                        per_thousand(hardware, COUNTER_BRANCH_MISSES)));
}

static void judge_work(TextList *advice, const Measurement *hardware, const Simulation *simulation)
{
    double ratio = comparison_of(hardware, simulation, COUNTER_INSTRUCTIONS).ratio;

    if (ratio > LIKE_WORK || ratio < 1 / LIKE_WORK)
        ARRAY_PUSH(*advice,
                   word_format("The hardware counted %.2f times the simulated instructions, so the "
                               "runs did different work: take the other ratios with care.",
                               ratio));
}

// A difference must also hold for each instruction, lest it only show that one run did more work.
static bool compare_misses(TextList *advice, const Measurement *hardware,
                           const Simulation *simulation, Counter counter, double many)
{
    const char *name = counter_traits[counter].names[0];
    const Measurement *simulated = &simulation->measurement;
    Comparison misses = comparison_of(hardware, simulation, counter);
    double ratio = misses.ratio;
    double each = ratio / comparison_of(hardware, simulation, COUNTER_INSTRUCTIONS).ratio;

    if (!misses.meaning->is_demand_miss)
        return false;
    if (ratio <= FAR_FEWER && !(each > FAR_FEWER) && per_thousand(simulated, counter) >= many)
        ARRAY_PUSH(*advice, word_format("Far fewer real %s than simulated ones (%.2f times as "
                                        "many) suggests that the prefetcher hides them.",
                                        name, ratio));
    else if (ratio >= FAR_MORE && each >= FAR_MORE && per_thousand(hardware, counter) >= many)
        ARRAY_PUSH(*advice, word_format("Far more real %s than simulated ones (%.2f times as many) "
                                        "suggests that other threads or programs share the cache.",
                                        name, ratio));
    else
        return false;
    return true;
}

static void judge_simulation(TextList *advice, const Measurement *simulated)
{
    double last_level = per_thousand(simulated, COUNTER_LL_MISSES);
    double first_level = per_thousand(simulated, COUNTER_L1_LOAD_MISSES);
    double branches = per_thousand(simulated, COUNTER_BRANCH_MISSES);

    if (last_level >= MANY_LAST_LEVEL_MISSES)
        ARRAY_PUSH(
            *advice,
            word_format("Many simulated last-level misses (%.1f per 1,000 instructions) suggest "
                        "waits for memory; grindkit cachesim --explain=yes shows where.",
                        last_level));
    else if (first_level >= MANY_L1_MISSES)
        ARRAY_PUSH(*advice,
                   word_format("Many simulated L1 misses (%.1f per 1,000 instructions) suggest "
                               "poor locality; grindkit cachesim --explain=yes shows where.",
                               first_level));
    if (branches >= MANY_BRANCH_MISSES)
        ARRAY_PUSH(*advice,
                   word_format("Many simulated branch misses (%.1f per 1,000 instructions) suggest "
                               "irregular branches, though real predictors do better.",
                               branches));
}

static bool is_short(const Measurement *hardware, const Measurement *simulated)
{
    const Reading *real = &hardware->readings[COUNTER_INSTRUCTIONS];
    const Reading *instructions =
        real->unavailable ? &simulated->readings[COUNTER_INSTRUCTIONS] : real;

    return !hardware->seconds && !instructions->unavailable &&
           instructions->value < FEWEST_INSTRUCTIONS;
}

// The rules speak of the whole command.
static Measurement without_partial_counts(Measurement measurement)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        if (measurement.readings[counter].only_on)
            measurement.readings[counter].unavailable = "a kind of core is left out";
    return measurement;
}

TextList advice_on(const Measurement *counted, const Simulation *simulation)
{
    const Measurement whole = without_partial_counts(*counted), *hardware = &whole;
    const Measurement *simulated = &simulation->measurement;
    double last_level_misses = real_last_level_misses(hardware, simulation->pmu_model);
    bool has_real_rates = !hardware->readings[COUNTER_INSTRUCTIONS].unavailable;
    TextList advice = {0};

    judge_ipc(&advice, hardware, last_level_misses);
    if (!compare_misses(&advice, hardware, simulation, COUNTER_LL_LOAD_MISSES,
                        MANY_LAST_LEVEL_MISSES))
        compare_misses(&advice, hardware, simulation, COUNTER_L1_LOAD_MISSES, MANY_L1_MISSES);
    judge_work(&advice, hardware, simulation);
    if (is_short(hardware, simulated))
        ARRAY_PUSH(advice, word("With under ten million instructions, start-up and cold caches "
                                "weigh heavily in the figures."));
    else if (!has_real_rates)
        judge_simulation(&advice, simulated);
    if (advice.count)
        return advice;
    if (has_real_rates && isnan(last_level_misses))
        ARRAY_PUSH(advice, word("Nothing stands out, but waits for memory were not measured."));
    else if (has_real_rates)
        ARRAY_PUSH(advice, word("Nothing stands out."));
    else if (!simulated->readings[COUNTER_INSTRUCTIONS].unavailable)
        ARRAY_PUSH(advice, word("Nothing stands out in the simulated counts."));
    else
        ARRAY_PUSH(advice, word("Without a count of all instructions there is nothing to go by."));
    return advice;
}
