// Whether two profiles measured the same things. The texts are words (cli/findings/words.h).
#pragma once

#include "cli/profile/profile.h"

#define NO_EVENT SIZE_MAX

// The index of the event of this name, or NO_EVENT.
size_t comparable_event(const Profile *profile, const char *name);

// "Ir I1mr ILmr"
const char *comparable_event_list(const Profile *profile);

// Whether it gives the geometry of a cache.
bool comparable_is_cache(const char *description);

// Names a cache that the two describe differently, and both descriptions. NULL if there is none.
const char *comparable_caches(const Profile *first, const Profile *second);

// Fails if "-" is more than one of PATHS, which end with NULL.
void comparable_check_operands(char *const *paths);
