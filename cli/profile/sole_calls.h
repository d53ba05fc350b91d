// A library's function that cachesim found to run for just one of the user's lines. See SoleCall.
#pragma once

#include "cli/profile/profile.h"

// More of FUNCTION's costs ran for CALL, or for unknown lines if that is NULL. IS_FIRST says that
// it had none before.
void sole_calls_note(Profile *profile, Function *function, const SoleCall *call, bool is_first);

// Makes the lines of each such function read as if it had been inlined at its call. Call before
// the chains become functions, and only for a view of lines.
void sole_calls_inline(Profile *profile);
