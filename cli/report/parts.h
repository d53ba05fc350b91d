// What the page shows of one file.
#pragma once

#include "cli/memory/memory_run.h"
#include "cli/report/sources.h"

// Adds the estimates to PROFILE.
void profile_part_write(Page *page, Profile *profile);

// The sections of that part, which follow its totals.
void profile_sections_write(Page *page, const Profile *profile);

// What changed from one profile to another.
void change_part_write(Page *page, const Lineup *lineup);

// Within the current section. It has that EVENT, or with NO_EVENT the one that the user chooses.
void flame_graph_write(Page *page, const Shown *shown, size_t event);

// The sections on a heap profile's timeline, peak and churn, as far as it has them; and the first.
void heap_sections_write(Page *page, const Sources *sources);
void timeline_write(Page *page, const Profile *profile);

// The section on the threads of samples, if several have names.
void threads_section_write(Page *page, const Profile *profile);

// The section that says why a program misses its caches, if it was run with --explain=yes.
void misses_write(Page *page, const Sources *sources);

// Sorts the lists of RUN. HEAP is its heap profile, or empty.
void memory_part_write(Page *page, MemoryRun *run, const Profile *heap);
