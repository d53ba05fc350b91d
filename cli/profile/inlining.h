#pragma once

#include "cli/profile/profile.h"

// For the Cachegrind format, which lists a function once for each file that its code came from.
// Joins those pieces, but not different functions of one name. One that is added later is a new
// one.
void inlining_join_pieces(Profile *profile);
