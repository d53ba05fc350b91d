// The sizes of the work that doctor's self-tests run, from which its answers follow.
#pragma once

// known_sweep reads each line of a buffer in turn, several times. The buffer is too large for D1 of
// the generic processor, and fits its LL.
#define SWEPT_LINES 2048
#define SWEEPS 3

// known_caller calls known_leaf in a loop.
#define LEAF_CALLS 1000

// known_faults writes behind a block, reads it after freeing it, and loses another.
#define LOST_BYTES 48

// main keeps a block from posix_memalign. Memcheck 3.19 shows memalign above that, and we do not.
#define SUPPRESSED_BYTES 80
#define KNOWN_SUPPRESSION "{\nknown\nMemcheck:Leak\nfun:memalign\nfun:posix_memalign\n}\n"

// The instructions outside the loops, and those of one round of known_caller. On x86-64, the last
// read of known_sweep is that of its return, and the writes of known_caller are those of its calls.
#ifdef __aarch64__
enum { SWEEP_FRAMING = 4, CALLER_FRAMING = 5, CALLER_PER_CALL = 4 };
#else
enum { SWEEP_FRAMING = 2, CALLER_FRAMING = 2, CALLER_PER_CALL = 3 };
#endif
