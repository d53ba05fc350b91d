// A first reading of the figures, by rules of thumb. docs/stat.md lists them.
#pragma once

#include "cli/counters/simulation.h"

// Sentences, as words. There is at least one.
TextList advice_on(const Measurement *counted, const Simulation *simulation);
