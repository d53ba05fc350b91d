#pragma once

#include "plugin/core.h"

// Call when KIND of tuned code is about to run. grindkit doctor looks for this line in a log of -v.
static inline void announce_tuned_code(const char *kind)
{
    static bool is_announced;

    if (!is_announced && VG_(clo_verbosity) > 1)
        VG_(dmsg)("Tuned code is in use: %s\n", kind);
    is_announced = true;
}
