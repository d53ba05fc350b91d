// The section that says why a program misses its caches.
#pragma once

#include "cli/profile/profile.h"
#include "cli/report/page.h"

// Writes nothing unless the profile was made with --explain=yes.
void misses_write(Page *page, const Profile *profile);
