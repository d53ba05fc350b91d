#pragma once

#include "cli/gate/observation.h"

// Adds the figures of MEASURES from a whole profile of cachesim or callcount.
void profile_result_add(Observation *observation, Program *program, const char *path,
                        unsigned measures);
