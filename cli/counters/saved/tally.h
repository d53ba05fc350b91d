// Makes one reading of all the rows of an event. Processors, threads and intervals add up; rows
// that measured the same again are averaged; kinds of core are weighed by their time.
#pragma once

#include "cli/counters/saved/row.h"

// The rows of one PMU in one interval.
typedef struct {
    const char *pmu;
    uint64_t first_place;
    uint64_t rows, counted_rows, repeats, counted_repeats;
    long double scaled, unscaled;
    double shares;
} PmuSums;

typedef struct {
    const char *name; // Of its PMU. NULL stands for all kinds together.
    bool has_event;
} KindOfCore;

// A zeroed tally is empty.
typedef struct {
    PmuSums pmus[MOST_KINDS_OF_CORE];
    size_t pmu_count;
    PlaceKind place_kind;
    double time;

    KindOfCore kinds[MOST_KINDS_OF_CORE]; // Of all intervals.
    size_t kind_count;

    bool has_rows, has_repeats, has_kinds_of_core;
    RowState best_state;
    long double total, unscaled_total;
    double shares, coverages; // Sums, over the intervals with a count.
    uint64_t intervals;

    long double weightiest; // The row whose spread stands for all.
    double spread;
    bool has_spread;
} Tally;

// Returns what is wrong, or NULL.
const char *tally_add(Tally *tally, const SavedRow *row);

// Takes the last interval into the total. Returns what is wrong, or NULL.
const char *tally_finish(Tally *tally);

// KINDS are the kinds of core that the file names, for any event.
Reading tally_reading(const Tally *tally, const TextList *kinds);
