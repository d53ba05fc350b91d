// A first reading of the figures, by rules of thumb. docs/stat.md lists them.
#pragma once

#include "cli/counters/counter.h"

// Sentences, as words. There is at least one.
TextList advice_on(const Measurement *hardware, const Measurement *simulated);
