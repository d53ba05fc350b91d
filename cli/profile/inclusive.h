#pragma once

#include "cli/profile/profile.h"

// Works out the inclusive costs of the paths from FIRST on, and which are re-entries. None of them
// may extend an earlier one.
void inclusive_costs_of_paths(Profile *profile, size_t first);
