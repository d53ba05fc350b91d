#pragma once

#include "plugin/core.h"

// Call when a translation has got tuned code. grindkit doctor looks for this line in a log of -v.
static inline void announce_tuned_code(void)
{
    static bool is_announced;

    if (!is_announced && VG_(clo_verbosity) > 1)
        VG_(dmsg)("Tuned code is in use\n");
    is_announced = true;
}
