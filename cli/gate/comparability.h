// Whether a run did what its baseline entry did. One that did less has not earned a pass.
#pragma once

#include "cli/gate/comparison.h"

// Adds doubts and notes, and returns the measures whose figures can be compared.
unsigned comparability_check(Comparison *comparison, Observation *recorded);
