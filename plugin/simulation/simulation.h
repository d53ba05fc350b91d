// The simulated caches and predictors of a profiler, which both kinds of generated code feed: the
// engine's at once (plugin/native/profiling/), and VEX's by way of a trace (tracer.h).
#pragma once

#include "plugin/region.h"
#include "simulator/explainer.h"
#include "simulator/predictor.h"

// The totals after those of the simulated events are the tool's own.
enum { TOTAL_COUNT = EVENT_COUNT + 4 };

typedef struct {
    bool caches, branches;
    bool precise_loads;
    bool needs_totals; // Otherwise those of references and branches may be left out.
} SimulationSettings;

typedef void WriteObserver(const Probe *probe, uint64_t address);

typedef struct {
    Hierarchy hierarchy; // Its weight and totals serve the predictor too.
    Predictor predictor;
    SimulationSettings settings;
    WriteObserver *write_observer;
} Simulation;

extern Simulation simulation;

// Call once the command line is read and the region has started, and before the engine starts. It
// is needed even with nothing to simulate.
void simulation_start(SimulationSettings settings);

static inline bool simulation_is_on(void)
{
    return simulation.settings.caches || simulation.settings.branches;
}

// The engine sees every load, and VEX only those that it keeps.
static inline bool simulation_suits_engine(void)
{
    return simulation.settings.precise_loads || !simulation.settings.caches;
}

RegionSwitch simulation_before_region_switch;

Explainer *simulation_explain(DataLocator *locate);

// From now on OBSERVER hears of each write or read-modify-write that counts, in order and while its
// thread runs. Call it from outside generated code.
void simulation_observe_writes(WriteObserver *observer);

// COUNTS is by event, and may be NULL for code that belongs to no line.
Probe simulation_probe(uint64_t *counts, uint64_t instruction, SimulatedEvent event, uint64_t size);

static inline void simulation_note_access(const Probe *probe, uint64_t address)
{
    if (simulation.write_observer && probe->writes && simulation.hierarchy.weight)
        simulation.write_observer(probe, address);
}
