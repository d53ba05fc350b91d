// The simulated column, from running the command under cachesim. The workspace must be open.
#pragma once

#include "cli/counters/pmu_model.h"
#include "cli/process/supervisor.h"

// A program in the plugin folder. Without an argument it does nothing.
#define KNOWN_WORK "known-work"

typedef struct {
    Measurement measurement;                 // The figures that the events' names suggest.
    PmuModel pmu_model;                      // Of the hardware column.
    long double like_figures[COUNTER_COUNT]; // What the events count on that model.
    TextList options;                        // For cachesim.
    bool follows_host;                       // In the caches that the options leave open.
    TextList caches; // Words, as the profile describes them: "D1 cache: 32768 B, ...".
    bool is_complete;
} Simulation;

// Starts cachesim with OPTIONS on a program that does nothing. Returns its complaint as a word, or
// NULL.
const char *simulation_try(const char *workspace, const TextList *options);

// The same, with the caches of this machine.
const char *simulation_try_host(const char *workspace);

// The job's arguments are the command. Adds up all of its processes.
void simulation_run(Simulation *simulation, const char *workspace, Job job);
