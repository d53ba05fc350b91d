// cachesim's command line.
#pragma once

#include "simulator/geometry.h"

typedef struct {
    Geometry i1, d1, ll;
    bool simulate_caches, simulate_branches;
    bool precise_loads, explain;
    bool tuned_code;
} Settings;

extern Settings settings;

void settings_add_options(void);

// Call once the command line is read. Ends the run if options contradict each other.
void settings_complete(void);
