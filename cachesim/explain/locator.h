// Finds the data that an address belongs to.
#pragma once

#include "plugin/core.h"

void locator_start(void);
void locator_run_thread(ThreadId thread);

// Returns a Data.
const void *locator_find(uint64_t address);
