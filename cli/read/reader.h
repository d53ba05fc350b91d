#pragma once

#include "cli/profile/inlined_frames.h"
#include "cli/read/heap_owners.h"

// Source lines and call sites can take more memory than all the rest of a profile.
typedef enum {
    WITHOUT_LINES = 0,
    WITH_LINES = 1,         // In Profile.lines.
    WITH_PACKED_LINES = 2,  // For profile_visit_lines, in a tenth of the memory.
    WITHOUT_CALL_SITES = 4, // May be added to any of those.
    // For writing it again: Callgrind's "f'2" and Cachegrind's pieces of a function stay apart, and
    // calls keep all costs.
    AS_WRITTEN = 8,
    PATHS_SUFFICE = 16, // Samples and heap profiles then get no call sites.
    WITH_TIMELINE = 32,
    WITH_INSTRUCTIONS = 64, // In Profile.instructions.
    // Inlined calls (chains.h), for profile_show_inlined or for writing them again. The lines in
    // them are kept in any case. Not with WITH_LINES.
    WITH_CHAINS = 128,
    // Drops the inlined frames of stacks. With neither flag, a heap profile's are plain functions.
    WITHOUT_INLINED_FRAMES = 256,
} ProfileDetail;

// Reads a file in Cachegrind's or Callgrind's format, one of samples, or a heap profile, with or
// without gzip; "-" is standard input. Profiles that follow one another in it are added up. Fails,
// with the line and the cause, unless all of them are whole.
Profile profile_read(const char *path, ProfileDetail detail);

// The same, with the user's say in who owns the blocks of a heap profile.
Profile profile_read_by(const char *path, ProfileDetail detail, const OwnerRules *rules);

// The same, with the inlined functions that INLINED asks for. Set only its first two members.
Profile profile_read_inlined(const char *path, ProfileDetail detail, const OwnerRules *rules,
                             InlineRules inlined);

// The two steps of that: DETAIL with what MODE needs to be read, and what follows the reading.
ProfileDetail profile_detail_for(ProfileDetail detail, InlineMode mode);
void profile_show_inlined(Profile *profile, ProfileDetail detail, InlineRules inlined);
