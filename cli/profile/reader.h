#pragma once

#include "cli/profile/profile.h"

// Source lines can take more memory than all the rest of a profile.
typedef enum { WITHOUT_LINES, WITH_LINES } ProfileDetail;

// Reads a file in Cachegrind's or Callgrind's format; "-" is standard input. Profiles that follow
// one another in it are added up. Fails, with the line and the cause, unless all of them are whole.
Profile profile_read(const char *path, ProfileDetail detail);
