// cachesim's command line. plugin/ has the options for caches, regions, dumps and output files.
#pragma once

#include "base/compiler.h"

typedef struct {
    bool simulate_caches, simulate_branches;
    bool precise_loads, explain;
    bool tuned_code;
} Settings;

extern Settings settings;

void settings_add_options(void);

// Call once the command line is read. Ends the run if options contradict each other.
void settings_complete(void);
