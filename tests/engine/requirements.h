// For tests that run the engine.
#pragma once

#include <stdio.h>
#include <sys/auxv.h>

#include "engine/run.h"

// Says why in TAP, as cmocka's skip cannot.
static inline bool skips_for_lack_of_engine(void)
{
    const char *lack = engine_lacks(getauxval(AT_HWCAP2));

    if (lack)
        printf("1..1\nok 1 - all # SKIP the native engine needs %s\n", lack);
    return lack != NULL;
}
