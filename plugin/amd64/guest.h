#pragma once

#include "plugin/core.h"

enum {
    GUEST_SP_OFFSET = offsetof(VexGuestArchState, guest_RSP),
    GUEST_FP_OFFSET = offsetof(VexGuestArchState, guest_RBP),
    GUEST_IP_OFFSET = offsetof(VexGuestArchState, guest_RIP),
    GUEST_ARGUMENT_1_OFFSET = offsetof(VexGuestArchState, guest_RDI),
    GUEST_ARGUMENT_2_OFFSET = offsetof(VexGuestArchState, guest_RSI),
    GUEST_ARGUMENT_3_OFFSET = offsetof(VexGuestArchState, guest_RDX),
    GUEST_RESULT_OFFSET = offsetof(VexGuestArchState, guest_RAX),

    SYSCALL_ARGUMENT_3_OFFSET = offsetof(VexGuestArchState, guest_RDX),
    SYSCALL_ARGUMENT_4_OFFSET = offsetof(VexGuestArchState, guest_R10),
    SYSCALL_RESULT_OFFSET = offsetof(VexGuestArchState, guest_RAX),
    SYSCALL_INSTRUCTION_SIZE = 2,

    GUEST_ELF_MACHINE = 62,
};

// As the core's unwinder has them.
typedef struct {
    Addr ip, sp, fp;
} UnwindRegisters;

// Linux has newer calls in place of these, and gives newer processors only those.
static inline bool older_call_waits(UWord number)
{
    return number == __NR_poll || number == __NR_select || number == __NR_epoll_wait ||
           number == __NR_pause;
}

static inline bool older_call_is_epoll_wait(UWord number)
{
    return number == __NR_epoll_wait;
}

static inline bool older_call_returns_descriptor(UWord number)
{
    return number == __NR_open || number == __NR_creat || number == __NR_dup2 ||
           number == __NR_eventfd || number == __NR_epoll_create || number == __NR_signalfd ||
           number == __NR_inotify_init;
}

static inline bool older_call_makes_pipe(UWord number)
{
    return number == __NR_pipe;
}
