// Stacks in the result file.
#pragma once

#include "memcheck-lite/model/json.h"
#include "plugin/core.h"

// In a brief result, stacks hold positions in a table of frames. The lines of the system's
// libraries are left out, since reading them can take longer than a short run.
void frames_write(Json *json, const char *key, ExeContext *stack);

// After the last stack. Writes nothing unless brief.
void frames_write_table(Json *json);
