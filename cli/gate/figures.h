// What the gate measures.
#pragma once

#include "base/compiler.h"

typedef enum {
    MEASURE_MEMORY = 1,
    MEASURE_INSTRUCTIONS = 2,
    MEASURE_CACHE = 4,
    MEASURE_CALLS = 8,
    LAST_MEASURE = MEASURE_CALLS,
} Measure;

typedef enum {
    // Sums of findings.
    FIGURE_ERRORS,
    FIGURE_LEAKED_BYTES,
    FIGURE_LEAKED_BLOCKS,
    FIGURE_SUPPRESSED_BYTES,
    FIGURE_DESCRIPTORS,

    // Counts of their own.
    FIGURE_PEAK_BYTES,
    FIGURE_ALLOCATIONS,
    FIGURE_BYTES_ALLOCATED,
    FIGURE_INSTRUCTIONS,
    FIGURE_I1_MISSES,
    FIGURE_D1_MISSES,
    FIGURE_LL_MISSES,
    FIGURE_CALLS,
    FIGURE_COUNT,
    FIRST_COUNTED_FIGURE = FIGURE_PEAK_BYTES,
} Figure;

typedef struct {
    const char *key;   // In files and options.
    const char *group; // Names several figures in --tolerance.
    const char *label;
    Measure measure;
    const char *default_tolerance;
    uint64_t default_gain; // What it may always gain, unless the user gives a tolerance.
} FigureTraits;

extern const FigureTraits figure_traits[FIGURE_COUNT];

// FIGURE_COUNT if there is none.
Figure figure_named(const char *key);

const char *measure_name(Measure measure);

// Zero if there is none.
Measure measure_named(const char *name);
