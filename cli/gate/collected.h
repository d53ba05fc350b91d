// Results that shards or ranks save apart, to be judged together.
#pragma once

#include "cli/gate/observation.h"
#include "cli/gate/settings.h"

// Creates a file of its own in FOLDER, which counts as a run that was cut off until it is saved.
const char *collected_begin(const char *folder, unsigned measures, const char *command);
void collected_save(const char *path, const Observation *observation, bool assumes_definedness);

// Fills the zeroed OBSERVATION from PATHS, which are files, or folders to search. If SETTINGS has
// no measures, the first result's apply. A shard that is RECORDED once counts once.
void collected_add(Observation *observation, const TextList *paths, const Settings *settings,
                   const Shards *recorded);
