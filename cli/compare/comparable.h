// Whether two profiles measured the same things. The texts are words (cli/support/words.h).
#pragma once

#include "cli/profile/runtime_groups.h"
#include "cli/read/reader.h"

// In any order.
bool comparable_has_same_events(const Profile *first, const Profile *second);

// Gives both profiles estimated cycles by one formula, or neither. Returns a word that says what
// that took, or NULL.
const char *comparable_add_estimates(Profile *first, Profile *second);

// Names a cache that the two describe differently, and both descriptions. NULL if there is none.
const char *comparable_caches(const Profile *first, const Profile *second);

// runtime_groups_form for both, unless they are of kinds that would not get the same groups.
void comparable_group_runtime(Profile *first, Profile *second, GroupLines lines);

// profile_show_inlined for both, unless only one records inlined calls. Then both keep their
// physical functions, and the result is a word that says so; otherwise it is NULL.
const char *comparable_show_inlined(Profile *first, Profile *second, ProfileDetail detail,
                                    InlineRules rules);
