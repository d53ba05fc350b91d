// The facts are those of Linux 6.12: arch/x86/events/{intel,amd}/core.c and
// drivers/perf/arm_pmuv3.c. Comments give the event or the code that Linux chooses.
#include "cli/counters/pmu_model.h"

static const Meaning unknown = {.counts = NULL};

static const Meaning instructions = {"instructions", {"Ir"}, .is_as_named = true};
static const Meaning all_branches = {
    .counts = "calls, returns and direct jumps too, which cachesim leaves out"};
static const Meaning branch_misses = {"mispredicted branches", {"Bcm", "Bim"}, .is_as_named = true};

static const Meaning loads = {"loads", {"Dr"}, .is_as_named = true};
static const Meaning stores = {"stores", {"Dw"}, .is_as_named = true};
static const Meaning accesses = {.counts = "loads and stores", {"Dr", "Dw"}};

static const Meaning l1_load_misses = {
    "loads that miss L1", {"D1mr"}, .is_as_named = true, .is_demand_miss = true};
static const Meaning l1_fills = {.counts = "L1 refills for loads and stores, prefetched or not",
                                 {"D1mr", "D1mw"}};
static const Meaning l1_misses = {.counts = "L1 refills for loads and stores", {"D1mr", "D1mw"}};
static const Meaning l1_misses_with_code = {.counts = "L1 misses of code and data",
                                            {"I1mr", "D1mr", "D1mw"}};
static const Meaning l1_by_generation = {
    .counts = "loads that miss L1 or all L1 refills, depending on the generation"};

// cachesim has no middle cache, so its last level is asked on every miss of the first.
static const Meaning l2_requests = {.counts = "requests to L2, not only those for L1 misses"};
static const Meaning l2_misses = {.counts = "L2 misses, not those of the last level"};
static const Meaning past_l2 = {.counts = "loads that miss L2, a cache that cachesim lacks"};
static const Meaning to_last_level = {
    .counts = "requests to the last level, with prefetches and without what a middle cache serves"};

static const Meaning last_level_load_misses = {"loads that miss the last level",
                                               {"DLmr"},
                                               .is_as_named = true,
                                               .is_last_level_miss = true,
                                               .is_demand_miss = true};
static const Meaning last_level_misses = {"last-level misses of code and data, prefetched or not",
                                          {"ILmr", "DLmr", "DLmw"},
                                          .is_last_level_miss = true};
static const Meaning outer_reads = {.counts = "reads of a cache that the firmware calls the last"};
static const Meaning outer_read_misses = {
    .counts = "read misses of a cache that the firmware calls the last"};

static const Meaning *const everywhere[COUNTER_COUNT] = {
    [COUNTER_INSTRUCTIONS] = &instructions,
    [COUNTER_BRANCHES] = &all_branches,
    [COUNTER_BRANCH_MISSES] = &branch_misses,
};

// The LLC events are offcore responses to demand reads; the last two are LONGEST_LAT_CACHE.
#define INTEL(l1_load_miss)                                                                 \
    {                                                                                       \
        [COUNTER_L1_LOADS] = &loads, [COUNTER_L1_LOAD_MISSES] = &(l1_load_miss),            \
        [COUNTER_L1_STORES] = &stores, [COUNTER_LL_LOADS] = &past_l2,                       \
        [COUNTER_LL_LOAD_MISSES] = &last_level_load_misses,                                 \
        [COUNTER_LL_REFERENCES] = &to_last_level, [COUNTER_LL_MISSES] = &last_level_misses, \
    }

static const struct {
    const char *name, *title;
    const Meaning *meanings[COUNTER_COUNT];
} models[PMU_MODEL_COUNT] = {
    [PMU_UNKNOWN] = {.title = "unknown"},
    [PMU_INTEL] = {"intel", "Intel", INTEL(l1_by_generation)},
    // L1D.REPLACEMENT
    [PMU_SKYLAKE] = {"skylake", "Intel, Nehalem to Rocket Lake", INTEL(l1_fills)},
    // L2_RQSTS.ALL_DEMAND_DATA_RD. The small cores lack that, and agree on the rest.
    [PMU_ALDER_LAKE] = {"alderlake", "Intel, Alder Lake or later", INTEL(l1_load_misses)},
    // MEM_UOPS_RETIRED.L1_MISS_LOADS, on Silvermont alone.
    [PMU_ATOM] = {"atom", "Intel Atom", INTEL(l1_load_misses)},
    [PMU_BEFORE_ZEN] = {"before-zen",
                        "AMD before Zen",
                        {
                            [COUNTER_L1_LOADS] = &accesses,            // 0x0040
                            [COUNTER_L1_LOAD_MISSES] = &l1_misses,     // 0x0141
                            [COUNTER_LL_LOADS] = &l1_misses_with_code, // 0x037d
                            [COUNTER_LL_LOAD_MISSES] = &l2_misses,     // 0x037e
                            [COUNTER_LL_REFERENCES] = &l2_requests,    // 0x077d
                            [COUNTER_LL_MISSES] = &l2_misses,          // 0x077e
                        }},
    // The generations of Zen differ only in events that stat does not show.
    [PMU_ZEN] = {"zen",
                 "AMD Zen",
                 {
                     [COUNTER_L1_LOADS] = &accesses,         // 0x0040
                     [COUNTER_L1_LOAD_MISSES] = &l1_fills,   // 0xc860
                     [COUNTER_LL_REFERENCES] = &l2_requests, // 0xff60
                     [COUNTER_LL_MISSES] = &l2_misses,       // 0x0964
                 }},
    // A Zen core, for whose last two events Linux takes the codes from before Zen.
    [PMU_HYGON] = {"hygon",
                   "Hygon",
                   {[COUNTER_L1_LOADS] = &accesses, [COUNTER_L1_LOAD_MISSES] = &l1_fills}},
    // A core's own table serves only where the common event is missing, as for stores.
    [PMU_ARM64] = {"arm64",
                   "arm64",
                   {
                       [COUNTER_L1_LOADS] = &accesses,                // L1D_CACHE
                       [COUNTER_L1_LOAD_MISSES] = &l1_misses,         // L1D_CACHE_REFILL
                       [COUNTER_L1_STORES] = &stores,                 // L1D_CACHE_WR
                       [COUNTER_LL_LOADS] = &outer_reads,             // LL_CACHE_RD
                       [COUNTER_LL_LOAD_MISSES] = &outer_read_misses, // LL_CACHE_MISS_RD
                       [COUNTER_LL_REFERENCES] = &accesses,           // L1D_CACHE
                       [COUNTER_LL_MISSES] = &l1_misses,              // L1D_CACHE_REFILL
                   }},
};

const Meaning *pmu_model_meaning(PmuModel model, Counter counter)
{
    const Meaning *meaning = models[model].meanings[counter];

    return meaning ? meaning : everywhere[counter] ? everywhere[counter] : &unknown;
}

const char *pmu_model_name(PmuModel model)
{
    return models[model].name;
}

const char *pmu_model_title(PmuModel model)
{
    return models[model].title;
}
