// Adds the whole result file of one process to an observation.
#pragma once

#include "cli/gate/observation.h"

// A brief result of memcheck-lite. Returns false if its process met a fatal signal.
bool memory_result_add(Observation *observation, Program *program, const char *path);

// The figures of MEASURES, from a profile of cachesim or callcount.
void profile_result_add(Observation *observation, Program *program, const char *path,
                        unsigned measures);
