// The events that stat shows, and what is known of them for one command. All strings are words.
#pragma once

#include "cli/support/words.h"

// The kernel gives the first of them a hardware counter first, which matters for short runs.
typedef enum {
    COUNTER_INSTRUCTIONS,
    COUNTER_CYCLES,
    COUNTER_BRANCHES,
    COUNTER_BRANCH_MISSES,
    COUNTER_L1_LOADS,
    COUNTER_L1_LOAD_MISSES,
    COUNTER_L1_STORES,
    COUNTER_LL_LOADS,
    COUNTER_LL_LOAD_MISSES,
    COUNTER_LL_REFERENCES,
    COUNTER_LL_MISSES,
    COUNTER_TASK_CLOCK, // In nanoseconds. This and the rest are the kernel's own counts.
    COUNTER_PAGE_FAULTS,
    COUNTER_CONTEXT_SWITCHES,
    COUNTER_COUNT,
} Counter;

// A hybrid processor has a performance-monitoring unit (PMU) for each kind of core.
enum { MOST_KINDS_OF_CORE = 8 };

typedef struct {
    const char *names[4]; // perf's usual one, then its others.
    uint32_t type;        // For perf_event_open, with the next.
    uint64_t config;
    const char *simulated[4]; // The events of cachesim that add up to what its name suggests.
} CounterTraits;

extern const CounterTraits counter_traits[COUNTER_COUNT];

static inline bool counter_is_hardware(Counter counter)
{
    return counter < COUNTER_TASK_CLOCK;
}

typedef struct {
    const char *unavailable; // The reason, or NULL if there is a value.
    const char *caveat;      // What else a reader should know of the value. May be NULL.
    long double value;       // Holds any 64-bit count exactly.
    double running_share;    // Of the time, for which it counted.
    const char *only_on;     // The kinds of core that it covers, or NULL for all.
    bool has_spread, has_range;
    double spread; // The standard error of the mean, as a share of it.
    long double least, most;
} Reading;

// Whether the value is an estimate, made from a share of the time. What happened on one kind of
// core says nothing of another, so such a count is never scaled.
static inline bool reading_is_scaled(const Reading *reading)
{
    return !reading->unavailable && !reading->only_on && reading->running_share < 1;
}

void reading_add_caveat(Reading *reading, const char *caveat);

// For an event that only KINDS of core can count, and did not.
Reading reading_never_on(const char *kinds);

// The hardware column or the simulated one.
typedef struct {
    Reading readings[COUNTER_COUNT];
    const char *ending; // How the command ended, if it ran.
    bool has_failed;    // That was not with status 0.
    uint64_t runs;
    double seconds; // For which a running process was counted, or 0.
    TextList notes;
} Measurement;

void measurement_mark_unavailable(Measurement *measurement, const char *reason);

// NAN unless both have a value, for the same kinds of core, and the second is not zero.
double reading_ratio(const Reading *first, const Reading *second);
