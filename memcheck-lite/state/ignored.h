// Addresses at which the user wants no invalid access reported.
#pragma once

#include "base/compiler.h"

// Overrides earlier calls for the addresses from FIRST to LAST inclusive.
void ignored_set(uint64_t first, uint64_t last, bool is_ignored);

bool ignored_contains(uint64_t address);
