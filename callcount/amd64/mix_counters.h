// The machine code that counts a block's mix on the running path. See model/mixes.h.
#pragma once

#include "engine/second_counters.h"

// Their data is a Mix.
extern const SecondCounters mix_counters;
