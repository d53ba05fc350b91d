#include "cli/assembly/profiled_binary.h"

#include "base/text.h"
#include "cli/profile/builds.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

void profiled_binary_refuse(const Profile *profile, const Binary *binary, const char *evidence)
{
    fail("%s: %s is not the build that was profiled, for %s: profile it again, or name that build "
         "with --binary=FILE",
         profile->source->text, binary->file, evidence);
}

static void require_older(const Profile *profile, const Binary *binary)
{
    const char *source = profile->source->text;

    if (!profile->modified.tv_sec)
        fail("%s: only the profile's date could tell whether %s has changed since: give the "
             "profile's own file, not a pipe",
             source, binary->file);
    if (builds_is_newer(profile, binary->file))
        fail("%s: %s has changed since the profile: profile it again. If it was only copied or "
             "moved, touch the profile",
             source, binary->file);
}

ProfiledBinary profiled_binary_open(const Profile *profile, const Name *object, const char *file)
{
    const char *id = builds_id_of(profile, object), *path = file ? files_real_path(file) : NULL;

    if (id && text_equals(id, SEVERAL_BUILDS))
        fail("%s: it adds up different builds of %s, or one that is gone: annotate the profile of "
             "one run",
             profile->source->text, object->text);

    Binary *binary = binary_open(file ? file : object->text, path ? path : object->text, NULL);
    if (binary->problem)
        fail("%s: --assembly needs %s, which cannot be read: %s (say where it is with "
             "--binary=FILE)",
             profile->source->text, binary->file, binary->problem);
    if (!id)
        require_older(profile, binary);
    else if (!binary_is_build(binary, id))
        profiled_binary_refuse(profile, binary, word_format("its build ID is not %s", id));
    return (ProfiledBinary){binary, id != NULL};
}
