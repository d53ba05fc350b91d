// Figures of single threads. Only the call paths know about threads.
#pragma once

#include "cli/profile/profile.h"

// Fails, naming OPTION, unless the run kept its threads apart.
void threads_require(const Profile *profile, const char *option);

// Makes the profile that of one thread, without lines and call sites. Fails if it has no such one.
void threads_keep_only(Profile *profile, uint64_t thread);
