// The sizes of the work that doctor's self-tests run, from which its answers follow.
#pragma once

#ifdef __aarch64__
#include "cli/doctor/known_work/arm64/routines.h"
#else
#include "cli/doctor/known_work/amd64/routines.h"
#endif

// known_sweep reads each line of a buffer in turn, several times. The buffer is too large for D1 of
// the generic processor, and fits its LL.
#define SWEPT_LINES 2048
#define SWEEPS 3

// known_caller calls known_leaf in a loop.
#define LEAF_CALLS 1000

// known_faults writes behind a block, reads it after freeing it, and loses another.
#define LOST_BYTES 48
