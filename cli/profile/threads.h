// Figures of single threads. Only the call paths know about threads.
#pragma once

#include "cli/profile/profile.h"

// A line of a file: this, a thread's number and its name.
#define THREAD_NAME_PREFIX "#thread "

// A later name replaces an earlier one. The second gives NULL for a thread that has none.
void threads_name(Profile *profile, uint64_t thread, const char *name);
const char *threads_name_of(const Profile *profile, uint64_t thread);

// A word: "thread 42 (worker)".
const char *threads_label(const Profile *profile, uint64_t thread);

// Fails, naming OPTION, unless the run kept its threads apart.
void threads_require(const Profile *profile, const char *option);

// Makes the profile that of the thread with that number, or of all with that name, without lines
// and call sites. Fails if it has no such one.
void threads_keep_only(Profile *profile, const char *number_or_name);
