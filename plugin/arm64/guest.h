#pragma once

#include "plugin/core.h"

enum {
    GUEST_SP_OFFSET = offsetof(VexGuestArchState, guest_XSP),
    GUEST_FP_OFFSET = offsetof(VexGuestArchState, guest_X29),
    GUEST_IP_OFFSET = offsetof(VexGuestArchState, guest_PC),
    GUEST_ARGUMENT_1_OFFSET = offsetof(VexGuestArchState, guest_X0),
    GUEST_ARGUMENT_2_OFFSET = offsetof(VexGuestArchState, guest_X1),
    GUEST_ARGUMENT_3_OFFSET = offsetof(VexGuestArchState, guest_X2),
    GUEST_RESULT_OFFSET = offsetof(VexGuestArchState, guest_X0),

    SYSCALL_ARGUMENT_3_OFFSET = offsetof(VexGuestArchState, guest_X2),
    SYSCALL_ARGUMENT_4_OFFSET = offsetof(VexGuestArchState, guest_X3),
    SYSCALL_RESULT_OFFSET = offsetof(VexGuestArchState, guest_X0),
    SYSCALL_INSTRUCTION_SIZE = 4,

    GUEST_ELF_MACHINE = 183,
};

// As the core's unwinder has them.
typedef struct {
    Addr ip, sp, link, fp;
} UnwindRegisters;

// arm64 has only the successors of poll, open, pipe and the like.
static inline bool older_call_waits(UWord number UNUSED)
{
    return false;
}

static inline bool older_call_is_epoll_wait(UWord number UNUSED)
{
    return false;
}

static inline bool older_call_returns_descriptor(UWord number UNUSED)
{
    return false;
}

static inline bool older_call_makes_pipe(UWord number UNUSED)
{
    return false;
}
