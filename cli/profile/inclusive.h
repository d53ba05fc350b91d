#pragma once

#include "cli/profile/profile.h"

// Gives each function the self costs of the paths that contain it. A path counts once, however
// often the function is in it, so recursion cannot take a function above the total. Call once.
void inclusive_costs_from_paths(Profile *profile);
