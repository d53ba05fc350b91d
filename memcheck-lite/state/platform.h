// How the address space and the C library differ between processors.
#pragma once

#ifdef __aarch64__
#include "memcheck-lite/state/arm64/platform.h"
#else
#include "memcheck-lite/state/amd64/platform.h"
#endif
