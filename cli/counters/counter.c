#include "cli/counters/counter.h"

#include <linux/perf_event.h>
#include <math.h>

#define HARDWARE(event) PERF_TYPE_HARDWARE, PERF_COUNT_HW_##event
#define SOFTWARE(event) PERF_TYPE_SOFTWARE, PERF_COUNT_SW_##event
#define CACHE(level, operation, result)                                                         \
    PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_##level | PERF_COUNT_HW_CACHE_OP_##operation << 8 | \
                            PERF_COUNT_HW_CACHE_RESULT_##result << 16

const CounterTraits counter_traits[COUNTER_COUNT] = {
    [COUNTER_INSTRUCTIONS] = {{"instructions", "inst_retired.any"}, HARDWARE(INSTRUCTIONS), {"Ir"}},
    [COUNTER_CYCLES] = {{"cycles", "cpu-cycles"}, HARDWARE(CPU_CYCLES), {NULL}},
    [COUNTER_BRANCHES] = {{"branches", "branch-instructions"},
                          HARDWARE(BRANCH_INSTRUCTIONS),
                          {"Bc", "Bi"}},
    [COUNTER_BRANCH_MISSES] = {{"branch-misses"}, HARDWARE(BRANCH_MISSES), {"Bcm", "Bim"}},
    [COUNTER_L1_LOADS] = {{"L1-dcache-loads"}, CACHE(L1D, READ, ACCESS), {"Dr"}},
    [COUNTER_L1_LOAD_MISSES] = {{"L1-dcache-load-misses", "L1-dcache-misses"},
                                CACHE(L1D, READ, MISS),
                                {"D1mr"}},
    [COUNTER_L1_STORES] = {{"L1-dcache-stores"}, CACHE(L1D, WRITE, ACCESS), {"Dw"}},
    [COUNTER_LL_LOADS] = {{"LLC-loads"}, CACHE(LL, READ, ACCESS), {"D1mr"}},
    [COUNTER_LL_LOAD_MISSES] = {{"LLC-load-misses", "LLC-misses"}, CACHE(LL, READ, MISS), {"DLmr"}},
    [COUNTER_LL_REFERENCES] = {{"cache-references"},
                               HARDWARE(CACHE_REFERENCES),
                               {"I1mr", "D1mr", "D1mw"}},
    [COUNTER_LL_MISSES] = {{"cache-misses"}, HARDWARE(CACHE_MISSES), {"ILmr", "DLmr", "DLmw"}},
    [COUNTER_TASK_CLOCK] = {{"task-clock", "task-clock-msecs"}, SOFTWARE(TASK_CLOCK), {NULL}},
    [COUNTER_PAGE_FAULTS] = {{"page-faults", "faults"}, SOFTWARE(PAGE_FAULTS), {NULL}},
    [COUNTER_CONTEXT_SWITCHES] = {{"context-switches", "cs"}, SOFTWARE(CONTEXT_SWITCHES), {NULL}},
};

void reading_add_caveat(Reading *reading, const char *caveat)
{
    reading->caveat = word_append(reading->caveat, "; ", caveat);
}

Reading reading_never_on(const char *kinds)
{
    return (Reading){.unavailable = word_format("covers %s only, where the command ran too little "
                                                "for a count",
                                                kinds)};
}

void measurement_mark_unavailable(Measurement *measurement, const char *reason)
{
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++)
        measurement->readings[counter] = (Reading){.unavailable = reason};
}

double reading_ratio(const Reading *first, const Reading *second)
{
    if (first->unavailable || second->unavailable || !second->value ||
        first->only_on != second->only_on)
        return NAN;
    if (first->only_on) // Unscaled, the two may have had turns of different lengths.
        return (double)(first->value / first->running_share /
                        (second->value / second->running_share));
    return (double)(first->value / second->value);
}
