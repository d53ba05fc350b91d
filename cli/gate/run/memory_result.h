#pragma once

#include "cli/gate/observation.h"

// Adds a whole, brief result file of memcheck-lite. Returns false if its process met a fatal
// signal.
bool memory_result_add(Observation *observation, Program *program, const char *path);
