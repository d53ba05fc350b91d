#include "plugin/identity.h"

#include "grindkit_config.h"

#include "plugin/core.h"

static const Identity *declared;

void identity_declare(const Identity *identity)
{
    declared = identity;
    VG_(details_name)(identity->name);
    VG_(details_version)(PACKAGE_VERSION);
    VG_(details_description)(identity->description);
    VG_(details_copyright_author)("Part of Grindkit, free software under the GNU GPL.");
    VG_(details_bug_reports_to)("the Grindkit project");
}

const Identity *identity(void)
{
    return declared;
}
