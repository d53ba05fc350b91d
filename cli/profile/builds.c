#include "cli/profile/builds.h"

#include <sys/stat.h>

#include "base/text.h"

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

    return id ? id->text : NULL;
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
