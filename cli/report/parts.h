// What the page shows of one file.
#pragma once

#include "cli/memory/memory_run.h"
#include "cli/profile/profile.h"
#include "cli/report/page.h"

// Adds the estimates to PROFILE.
void profile_part_write(Page *page, Profile *profile);

// The section that says why a program misses its caches, if it was run with --explain=yes.
void misses_write(Page *page, const Profile *profile);

// Sorts the lists of RUN.
void memory_part_write(Page *page, MemoryRun *run);
