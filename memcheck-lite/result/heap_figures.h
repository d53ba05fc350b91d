// The heap's totals and allocation sites in the result file.
#pragma once

#include "memcheck-lite/model/json.h"

// Notes what the parent had allocated.
void heap_figures_enter_fork_child(void);

void heap_figures_write_totals(Json *json);

// In a brief result, only those with a notable share of what this process allocated itself.
void heap_figures_write_sites(Json *json);
