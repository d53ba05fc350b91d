// Which build of each object a profile's addresses and lines belong to.
#pragma once

#include "cli/profile/profile.h"

// In a sum, in place of the ID of an object that has had different builds.
#define SEVERAL_BUILDS "several"

// ID is the object's GNU build ID, in hexadecimal.
void builds_note(Profile *profile, const char *object, const char *id);

// NULL if the profile does not say.
const char *builds_id_of(const Profile *profile, const Name *object);

// Whether the profiles are known to be of one build. One of them may have run more libraries.
bool builds_are_same(const Profile *a, const Profile *b);

// Where the ID is not known: whether the file at PATH has changed since the profile.
bool builds_is_newer(const Profile *profile, const char *path);
