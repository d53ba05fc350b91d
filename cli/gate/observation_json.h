// Observations in the baseline and in collected results. docs/gate-formats.md describes them.
#pragma once

#include "cli/gate/finding_json.h"
#include "cli/gate/observation.h"

// A baseline keeps a function's share of a figure if it is at least one part in this many. It keeps
// all counts of calls.
enum { KEPT_SHARE_DIVISOR = 100 };

void observation_to_json(json_t *json, const Observation *observation, Detail detail);

// Adds to what OBSERVATION holds. Its measures say which figures must be there.
void observation_add_json(Observation *observation, const Field *field);

json_t *doubts_to_json(const Doubts *doubts);
