// Every difference between the Valgrind versions that we build against.
#pragma once

#include <valgrind.h>

#include "plugin/core_private.h"

#define VALGRIND_AT_LEAST(minor) (__VALGRIND_MAJOR__ > 3 || __VALGRIND_MINOR__ >= (minor))

static inline void compat_needs_core_errors(void)
{
#if VALGRIND_AT_LEAST(23)
    VG_(needs_core_errors)(True);
#else
    VG_(needs_core_errors)();
#endif
}
