// The leaks that the shipped runtimes.supp lists. The gate applies that file to the results: what a
// tool suppresses still counts among the suppressed bytes, and may change a test's exit status.
#pragma once

#include "cli/memory/memory_run.h"

// Fails if the file is missing.
void runtime_leaks_load(void);

bool runtime_leaks_include(const Record *leak);
