#include "cli/profile/builds.h"

#include <sys/stat.h>

#include "base/profile_syntax.h"
#include "base/text.h"
#include "cli/names/runtime_code.h"

void builds_note(Profile *profile, const char *object, const char *id)
{
    const Name *name = profile_name(profile, object);
    const char *known = builds_id_of(profile, name);

    map_put(&profile->builds, (uintptr_t)name, 0,
            (void *)profile_name(profile, known && !text_equals(known, id) ? SEVERAL_BUILDS : id));
}

const char *builds_id_of(const Profile *profile, const Name *object)
{
    const Name *id = map_get(&profile->builds, (uintptr_t)object, 0);

    return id && !text_equals(id->text, PROFILE_NO_BUILD_ID) ? id->text : NULL;
}

// The paths do not matter, as a build may have been copied.
static bool has_build(const Profile *profile, const char *id)
{
    MAP_FOR_EACH (entry, profile->builds)
        if (text_equals(((const Name *)entry->value)->text, id))
            return !text_is_among(id, TEXTS(PROFILE_NO_BUILD_ID, SEVERAL_BUILDS));
    return false;
}

// Some builds of Valgrind give their preloads no ID.
static bool has_builds_of(const Profile *profile, const Profile *other)
{
    MAP_FOR_EACH (entry, other->builds)
        if (!object_is_preload(((const Name *)entry->first)->text) &&
            !has_build(profile, ((const Name *)entry->value)->text))
            return false;
    return other->builds.count;
}

bool builds_are_same(const Profile *a, const Profile *b)
{
    return has_builds_of(a, b) || has_builds_of(b, a);
}

// An upgrade or a move brings a file with an old date of modification, but changes its status.
bool builds_is_newer(const Profile *profile, const char *path)
{
    struct timespec profiled = profile->modified;
    struct stat status;

    if (!profiled.tv_sec || stat(path, &status) != 0)
        return false;
    return status.st_ctim.tv_sec != profiled.tv_sec ? status.st_ctim.tv_sec > profiled.tv_sec
                                                    : status.st_ctim.tv_nsec > profiled.tv_nsec;
}
