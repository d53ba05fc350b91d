// Makes one function of the many that people think of as one: the loader, and malloc.
#pragma once

#include "cli/profile/profile.h"

// The loader becomes a group. Where calls were counted by path, the allocator's inner functions
// become a part of the malloc, free and so on that led to them; elsewhere it is a group too. Each
// of these has one line, of number 0, and no call sites of its own.
//
// The profile has no chains left and no event added. Its functions are numbered anew.
void runtime_groups_form(Profile *profile);
