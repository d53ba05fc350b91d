// Several results of a shard that the baseline has once, as after a retry.
#pragma once

#include "cli/gate/observation.h"

// Makes KEPT the worse of the two in every respect: a repeat doubles nothing, and hides nothing.
void repeats_merge(Observation *kept, const Observation *repeat);
