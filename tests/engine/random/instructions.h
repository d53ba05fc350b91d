// Draws instructions from the whole opcode space. None transfers control, moves %rsp, or has a
// result that differs from run to run. Some are invalid on this processor.
#pragma once

#include "engine/x86/decode.h"

typedef enum {
    FAMILY_INTEGER,
    FAMILY_PARTIAL_FLAGS, // Reads flags, or writes only some.
    FAMILY_X87,
    FAMILY_SSE,
    FAMILY_AVX,
    FAMILY_GATHER, // Of AVX2. A fault may leave one half done.
    FAMILY_AVX512,
    FAMILY_COUNT,
} Family;

void instructions_collect(void);

// Favours the registers that the engine borrows. The instruction's address is 0.
Decoded instructions_draw(uint64_t *seed, Family family);
