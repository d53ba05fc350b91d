#include "plugin/simulation/simulation.h"

#include "plugin/cache_options.h"
#include "plugin/ir.h"
#include "plugin/native.h"
#include "plugin/simulation/trace.h"

// VEX has no room for the records of a longer block of masked instructions.
enum { LONGEST_TRACED_BLOCK = 32 };

// All that the engine's code names is static, and so within reach of 32 bits.
Simulation simulation;

void simulation_start(SimulationSettings settings)
{
    static uint64_t totals[TOTAL_COUNT];

    simulation.settings = settings;
    simulation.hierarchy.totals = totals;
    simulation.hierarchy.counts_misses_in_totals = settings.needs_totals;
    simulation.hierarchy.weight = region_is_measuring();
    if (settings.caches) {
        Int *longest = &VG_(clo_vex_control).guest_max_insns;
        *longest = (Int)min_u64((uint64_t)*longest, LONGEST_TRACED_BLOCK);
        hierarchy_init(&simulation.hierarchy, &cache_options);
    }
    if (settings.caches && settings.precise_loads)
        ir_anchor_unused_loads();
    trace_start();
}

void simulation_before_region_switch(RegionCause cause UNUSED)
{
    trace_drain();
    simulation.hierarchy.weight = !region_is_measuring();
}

Explainer *simulation_explain(DataLocator *locate)
{
    static uint64_t last_addresses[EXPLAINER_ADDRESS_COUNT];

    return explainer_new(&simulation.hierarchy, locate, last_addresses);
}

void simulation_observe_writes(WriteObserver *observer)
{
    trace_drain();
    simulation.write_observer = observer;
    native_discard_all();
}

Probe simulation_probe(uint64_t *counts, uint64_t instruction, SimulatedEvent event, uint64_t size)
{
    static uint64_t of_no_line[EVENT_COUNT];
    Probe probe = {counts ? counts : of_no_line, instruction, .size = (uint16_t)size, event,
                   .writes = event == EVENT_DW};

    if (simulation.hierarchy.explainer && (event == EVENT_DR || event == EVENT_DW))
        probe.site = explainer_add_site(simulation.hierarchy.explainer, &probe);
    return probe;
}
