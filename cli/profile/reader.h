#pragma once

#include "cli/profile/profile.h"

// Reads a file in Cachegrind's or Callgrind's format; "-" is standard input. Profiles that follow
// one another in it are added up. Fails, with the line and the cause, unless all of them are whole.
Profile profile_read(const char *path);
