// cachesim's command line.
#pragma once

#include "simulator/geometry.h"

typedef struct {
    Geometry i1, d1, ll;
    bool simulate_caches, simulate_branches;
    bool precise_loads;
} Settings;

extern Settings settings;

void settings_add_options(void);
