// What a program has done in all, and since it was last looked at.
#pragma once

#include "cli/live/sampling/sampler.h"
#include "cli/live/snapshot.h"
#include "cli/read/heap_owners.h"
#include "cli/render/columns.h"

// Zeroed but for the first three members at first.
typedef struct {
    const OwnerRules *owners;
    InlineMode inlined;
    Sampler *sampler; // NULL for a program that runs under a tool.
    Profile profile;
    // By the index of a function; NULL after the first look. Those of a heap are signed.
    Figures *recent;
    Figures recent_totals;
    double time, seconds; // Of the last look, and since the one before.
} Activity;

// Leaves ACTIVITY as it was unless the result is TARGET_READY, or it is sampled.
TargetState activity_update(Activity *activity, Target *target);
