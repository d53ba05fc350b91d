// Sets a hardware count beside a simulated one, with a ratio only where both count the same.
#pragma once

#include "cli/counters/simulation.h"

typedef struct {
    const Meaning *meaning;
    Reading simulated;        // The like figure if there is one. Otherwise what the name suggests.
    const char *simulated_as; // A word: "D1mr + D1mw".
    bool is_unlike;           // The hardware has a count, and cachesim nothing like it.
    double ratio;             // Hardware to simulated, or NAN.
} Comparison;

// COUNTER must be one that has a simulated figure.
Comparison comparison_of(const Measurement *hardware, const Simulation *simulation,
                         Counter counter);
