// Stacks in the result file.
#pragma once

#include "memcheck-lite/model/json.h"
#include "plugin/core.h"

// Reading the line tables of the system's libraries can take longer than a short run.
void frames_omit_system_lines(void);

void frames_write(Json *json, const char *key, ExeContext *stack);
