// Makes functions of the chains of inlined calls, so that every view shows them as it shows others.
//
// An inlined function is a Function with is_inlined. It has lines, paths, call sites and self and
// inclusive costs, but no calls. Its physical function keeps its inclusive costs, and loses self
// costs to it. A function that is inlined here and called there is two, one of each kind.
//
// A profile without a call graph, as cachesim's, gets inclusive costs, call sites and paths too.
// They reach from a physical function into what was inlined there, and no further.
#pragma once

#include "cli/profile/inline_mode.h"
#include "cli/profile/profile.h"

typedef struct {
    InlineMode mode;
    const char *kept; // A function's name or pattern that counts as the user's own, or NULL.
    bool drops_lines, drops_call_sites; // The caller has no use for them.
} InlineRules;

// A remark for a view of paths that shows EVENT, or NULL if its figures are all counted.
const char *inlined_frames_caveat(const Profile *profile, size_t event);

// PROFILE was read WITH_CHAINS, and has had no event added. Afterwards only its instructions have
// chains.
void inlined_frames_expand(Profile *profile, InlineRules rules);
