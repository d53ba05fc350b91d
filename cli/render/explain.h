// Says in words why a program misses the cache, from the comments of a cachesim profile.
#pragma once

#include "cli/names/name_styles.h"
#include "cli/profile/profile.h"

// Prints to standard output, and nothing if the profile holds no explanations.
void explain_print(const Profile *profile, NameStyle names);
