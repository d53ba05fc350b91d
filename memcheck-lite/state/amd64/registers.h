// The guest's registers, by their roles in the x86-64 calling convention.
#pragma once

#include "plugin/core.h"

typedef VexGuestArchState Registers;

enum {
    GENERAL_REGISTERS_OFFSET = offsetof(Registers, guest_RAX),
    GENERAL_REGISTER_COUNT = 16,
    VECTOR_REGISTERS_OFFSET = offsetof(Registers, guest_YMM0),
    VECTOR_REGISTER_WORDS = 16 * 4,
    THREAD_POINTER_OFFSET = offsetof(Registers, guest_FS_CONST),
    CALLEE_SAVED_COUNT = 6,

    // Where x87 keeps the outcome of a comparison.
    FLOAT_STATUS_OFFSET = offsetof(Registers, guest_FC3210),
    FLOAT_STATUS_SIZE = sizeof(ULong),

    // From the thread pointer to glibc's pointer to the thread-local blocks.
    TLS_VECTOR_OFFSET = 8,

    // A bit for each general register that the core sets for a signal handler without telling.
    UNANNOUNCED_HANDLER_REGISTERS = 0,
};

// At the entry of a function. POSITION is at most 5.
ALWAYS_INLINE ULong *registers_argument(Registers *registers, unsigned position)
{
    return position == 0   ? &registers->guest_RDI
           : position == 1 ? &registers->guest_RSI
           : position == 2 ? &registers->guest_RDX
           : position == 3 ? &registers->guest_RCX
           : position == 4 ? &registers->guest_R8
                           : &registers->guest_R9;
}

// At the entry of a function.
ALWAYS_INLINE uint64_t registers_return_address(const Registers *registers)
{
    return *(const uint64_t *)registers->guest_RSP;
}

static inline void registers_callee_saved(const Registers *registers, uint64_t *values)
{
    const uint64_t saved[CALLEE_SAVED_COUNT] = {registers->guest_RBX, registers->guest_RBP,
                                                registers->guest_R12, registers->guest_R13,
                                                registers->guest_R14, registers->guest_R15};
    VG_(memcpy)(values, saved, sizeof saved);
}
