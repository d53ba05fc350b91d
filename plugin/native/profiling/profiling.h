// The profilers' frame on the native engine: instruction counts by line, the simulation,
// regions and watches.
#pragma once

#include "engine/engine.h"
#include "plugin/core.h"

typedef struct {
    // For each instruction of a block in turn: whom to charge for it, or NULL.
    void *(*line_of)(const EngineBlock *block, const Decoded *instruction);
    void (*credit)(void *line, uint64_t instructions); // Modulo 2 to the 64.
    uint64_t *(*simulated_counts)(void *line);         // By event.

    // Optional. The first comes after line_of, and may ask for operations on the block's edges.
    void (*end_block)(const EngineBlock *block);
    void (*on_redirection)(Addr target);
    bool (*is_stub)(uint64_t address); // Without it, any may be.

    // For the ends of runs, the clock, and entering and leaving the cache. The rest is the frame's.
    EngineTool engine;
} NativeProfiler;

// Call once the simulation has started. Returns false if the engine cannot run here. PROFILER must
// outlive the run.
bool native_profiling_start(const NativeProfiler *profiler);
