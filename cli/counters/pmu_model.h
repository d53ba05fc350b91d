// What each of Linux's generic events counts on each line of processors, and which simulated
// figure is the same thing. A name promises little: "cache-misses" is the last level on Intel, L2
// on AMD and L1 on arm64.
#pragma once

#include "cli/counters/counter.h"

typedef struct {
    const char *counts;       // "L2 misses". NULL if the processor is not known to tell.
    const char *simulated[4]; // The events of cachesim that add up to the same, if any do.
    bool is_as_named;         // The event's name says it all.
    bool is_last_level_miss;
    bool is_demand_miss; // Without prefetches, so a prefetcher can hide it.
} Meaning;

// The processors whose performance-monitoring units (PMUs) Linux programs alike.
typedef enum {
    PMU_UNKNOWN,
    PMU_INTEL,
    PMU_SKYLAKE,
    PMU_ALDER_LAKE,
    PMU_ATOM,
    PMU_BEFORE_ZEN,
    PMU_ZEN,
    PMU_HYGON,
    PMU_ARM64,
    PMU_MODEL_COUNT,
} PmuModel;

const Meaning *pmu_model_meaning(PmuModel model, Counter counter);

const char *pmu_model_name(PmuModel model);  // As --pmu takes it. NULL if unknown.
const char *pmu_model_title(PmuModel model); // For people.
