// Finds the very build of an object that a profile's addresses belong to.
#pragma once

#include "cli/profile/profile.h"
#include "cli/symbols/binary.h"

typedef struct {
    Binary *binary;
    bool is_proven; // By its build ID. Otherwise it is merely no newer than the profile.
} ProfiledBinary;

// FILE is where the user says that OBJECT is now, or NULL. Fails, with the remedy, if it is missing
// or is another build.
ProfiledBinary profiled_binary_open(const Profile *profile, const Name *object, const char *file);

// EVIDENCE follows "for".
__attribute__((noreturn)) void profiled_binary_refuse(const Profile *profile, const Binary *binary,
                                                      const char *evidence);
