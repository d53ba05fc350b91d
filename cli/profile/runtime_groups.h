// Makes one function of the many that people think of as one: the loader, and malloc.
#pragma once

#include "cli/profile/profile.h"

// Whether a view for people has groups, given --all-frames and --inline.
static inline bool runtime_groups_are_wanted(bool all_frames, InlineMode mode)
{
    return !all_frames && mode != INLINE_ALL;
}

#define ALLOCATOR_GROUP "(malloc and free)"

typedef enum { ONE_LINE_A_GROUP, MEMBERS_LINES } GroupLines;

// The loader becomes a group. Where calls were counted by path, the allocator's inner functions
// become a part of the malloc, free and so on that led to them; elsewhere it is a group too. Each
// of these has no call sites of its own, and one line, of number 0, unless LINES lets a group take
// over those of its members.
//
// The profile has no chains left and no event added. Its functions are numbered anew.
void runtime_groups_form(Profile *profile, GroupLines lines);

bool runtime_groups_include_allocator(const Profile *profile);
