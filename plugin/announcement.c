#include "plugin/announcement.h"

#include "plugin/core.h"

static bool is_announced;

void announce_tuned_code(const char *kind)
{
    if (!is_announced && VG_(clo_verbosity) > 1)
        VG_(dmsg)("Tuned code is in use: %s\n", kind);
    is_announced = true;
}

void announce_if_portable(void)
{
    if (!is_announced && VG_(clo_verbosity) > 1)
        VG_(dmsg)("Portable code was in use throughout\n");
}
