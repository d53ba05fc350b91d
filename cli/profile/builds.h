// Which build of each object a profile's addresses belong to.
#pragma once

#include "cli/profile/profile.h"

// In a sum, in place of the ID of an object that has had different builds.
#define SEVERAL_BUILDS "several"

// ID is the object's GNU build ID, in hexadecimal.
void builds_note(Profile *profile, const char *object, const char *id);

// NULL if the profile does not say.
const char *builds_id_of(const Profile *profile, const Name *object);

// Where the ID is not known: whether the file at PATH has changed since the profile.
bool builds_is_newer(const Profile *profile, const char *path);
