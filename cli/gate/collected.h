// Results that shards or ranks save apart, to be judged together.
#pragma once

#include "cli/gate/observation.h"

// Creates a file of its own in FOLDER, which counts as a run that was cut off until it is saved.
const char *collected_begin(const char *folder, unsigned measures, const char *command);
void collected_save(const char *path, const Observation *observation);

// Adds the results in PATHS, which are files, or folders to search. If OBSERVATION has no measures,
// it takes those of the first result.
void collected_add(Observation *observation, const TextList *paths);
