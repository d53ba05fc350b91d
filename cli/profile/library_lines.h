// Charges a function of the system's headers or of Rust's library that was not inlined, such as the
// loop of std::sort, to the user's lines that led to it.
#pragma once

#include "cli/profile/profile.h"

// Changes only lines and call sites, and only in a profile with paths. Paths know no lines: where a
// function calls the same one from several, they share its cost as they share that of the calls.
// What no line of the user's led to stays with its function, on line 0 if the rest has gone.
void library_lines_charge_callers(Profile *profile);
