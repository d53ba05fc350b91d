// The costs of single instructions, in a profile that has addresses.
//
// Profile.instructions is sorted by function and address. An instruction's self costs come before
// its calls. It keeps physical functions and whole chains, whatever inlined_frames.h does.
#pragma once

#include "cli/profile/profile.h"

// Copies the first COUNT of its counts. The rest are zero.
void instructions_add(Profile *profile, Instruction instruction, size_t count);

// The one among the first COUNT, which are sorted, that differs from MODEL in its figures only.
Instruction *instructions_find(const Profile *profile, const Instruction *model, size_t count);

// After additions: sorts them, and adds up those that are there twice.
void instructions_settle(Profile *profile);
