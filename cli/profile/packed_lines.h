// Source lines in about as many bytes as they had in the file, where a Line takes ten times that.
#pragma once

#include "cli/profile/profile.h"

// Notes the first COUNT of a line's counts. The rest are zero.
void packed_lines_add(Profile *profile, const Line *line, size_t count);

// LINE lasts only for the call.
typedef void LineVisitor(void *context, const Line *line);

// Visits each line of each function once for each chain, whether it is packed or in Profile.lines.
void profile_visit_lines(const Profile *profile, LineVisitor *visit, void *context);

// Packs those of Profile.lines too.
void packed_lines_pack_all(Profile *profile);

// Takes the packed lines out of PROFILE, and hands each to ADD, which puts it back.
void packed_lines_repack(Profile *profile, LineVisitor *add, void *context);
