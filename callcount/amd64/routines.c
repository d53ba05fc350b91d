// Registers: RBP the guest's state, R9 the running stack, R10 its top frame. The others hold the
// arguments of the helper that takes over if the shortcut does not apply.
#include "callcount/amd64/routines.h"

#include "callcount/events.h"
#include "plugin/instruction.h"

const void *routines_dispatcher;

static const uint64_t hash_factor = RECENT_LINK_FACTOR;

#define SCRATCH_OFFSET(word) (sizeof(VexGuestArchState) + (word) * sizeof(uint64_t))
#define FIELD(name, Type, member) [name] "i"(offsetof(Type, member))

// clang-format off
#define ROUTINE(name, code)                                            \
    __attribute__((naked, aligned(64))) void name(void)                \
    {                                                                  \
        __asm__(code : :                                               \
            [ip] "i"(GUEST_IP_OFFSET),                                 \
            [sp] "i"(GUEST_SP_OFFSET),                                 \
            [clock] "i"(SCRATCH_OFFSET(SCRATCH_CLOCK)),                \
            [plt_call] "i"(SCRATCH_OFFSET(SCRATCH_PLT_CALL)),          \
            [factor] "i"(&hash_factor),                                \
            [hash_shift] "i"(RECENT_LINK_SHIFT),                       \
            [caller_shift] "i"(RECENT_LINK_CALLER_SHIFT),              \
            [frame_size] "i"(sizeof(Frame)),                           \
            FIELD(running, Tracker, running),                          \
            FIELD(weight, Tracker, call_weight),                       \
            FIELD(mask, Tracker, recent_mask),                         \
            FIELD(recent_caller, Tracker, recent_links[0].caller),     \
            FIELD(recent_site, Tracker, recent_links[0].site),         \
            FIELD(recent_target, Tracker, recent_links[0].target),     \
            FIELD(recent_link, Tracker, recent_links[0].link),         \
            FIELD(top, Stack, top),                                    \
            FIELD(last, Stack, last),                                  \
            FIELD(paused, Stack, time_paused),                         \
            FIELD(frame_sp, Frame, sp),                                \
            FIELD(frame_return, Frame, return_address),                \
            FIELD(frame_node, Frame, node),                            \
            FIELD(frame_link, Frame, link),                            \
            FIELD(frame_entered, Frame, entered),                      \
            FIELD(link_callee, Link, callee),                          \
            FIELD(link_calls, Link, calls),                            \
            FIELD(link_cost, Link, costs),                             \
            FIELD(site_return, Site, next_address));                   \
    }

#define LOAD_TOP                                                       \
    "    mov  tracker + %c[running], %%r9\n"                           \
    "    mov  %c[top](%%r9), %%r10\n"

#define LOAD_ARRIVAL(target, sp, clock)                                \
    "    mov  %c[ip](%%rbp), %%" target "\n"                           \
    "    mov  %c[sp](%%rbp), %%" sp "\n"                               \
    "    mov  %c[clock](%%rbp), %%" clock "\n"

// shortcut_call, for the first place of a recent link.
#define CALL_OR_GO_TO(miss)                                            \
    LOAD_TOP                                                           \
    "    mov  %c[frame_node](%%r10), %%r11\n"                          \
    "    mov  %%r11, %%rax\n"                                          \
    "    shl  %[caller_shift], %%rax\n"                                \
    "    add  %%rdi, %%rax\n"                                          \
    "    add  %%rsi, %%rax\n"                                          \
    "    imul %c[factor], %%rax\n"                                     \
    "    shr  %[hash_shift], %%rax\n"                                  \
    "    and  tracker + %c[mask], %%eax\n"                             \
    "    cmp  tracker + %c[recent_caller](%%rax), %%r11\n"             \
    "    jne  " miss "\n"                                              \
    "    cmp  tracker + %c[recent_site](%%rax), %%rdi\n"               \
    "    jne  " miss "\n"                                              \
    "    cmp  tracker + %c[recent_target](%%rax), %%rsi\n"             \
    "    jne  " miss "\n"                                              \
    "    cmp  %c[last](%%r9), %%r10\n"                                 \
    "    je   " miss "\n"                                              \
    "    mov  tracker + %c[recent_link](%%rax), %%rax\n"               \
    "    mov  tracker + %c[weight], %%rsi\n"                           \
    "    mov  %c[link_callee](%%rax), %%r11\n"                         \
    "    add  %%rsi, %c[link_calls](%%rax)\n"                          \
    "    sub  %c[paused](%%r9), %%rcx\n"                               \
    "    add  %[frame_size], %%r10\n"                                  \
    "    mov  %%r10, %c[top](%%r9)\n"                                  \
    "    mov  %%rdx, %c[frame_sp](%%r10)\n"                            \
    "    mov  %%r8, %c[frame_return](%%r10)\n"                         \
    "    mov  %%r11, %c[frame_node](%%r10)\n"                          \
    "    mov  %%rax, %c[frame_link](%%r10)\n"                          \
    "    mov  %%rcx, %c[frame_entered](%%r10)\n"

#define DISPATCH "jmp *routines_dispatcher\n"

ROUTINE(routine_direct_call,
    LOAD_ARRIVAL("rsi", "rdx", "rcx")
    CALL_OR_GO_TO("on_call")
    "    ret")

ROUTINE(routine_indirect_call,
    LOAD_ARRIVAL("rsi", "rdx", "rcx")
    CALL_OR_GO_TO("1f")
    DISPATCH
    "1:  call on_call\n"
    DISPATCH)

// The call to count is that of the PLT entry, if there was one.
ROUTINE(routine_stub_jump,
    LOAD_ARRIVAL("rsi", "rdx", "rcx")
    "    mov  %%rdi, %%rbx\n"
    "    mov  %c[plt_call](%%rbp), %%rdi\n"
    "    test %%rdi, %%rdi\n"
    "    je   1f\n"
    "    movq $0, %c[plt_call](%%rbp)\n"
    "    mov  %c[site_return](%%rdi), %%r8\n"
    CALL_OR_GO_TO("1f")
    DISPATCH
    "1:  mov  %%rdi, %%r8\n"
    "    mov  %%rbx, %%rdi\n"
    "    call on_stub_jump\n"
    DISPATCH)

// shortcut_return. R8 is where the return address lay.
ROUTINE(routine_return,
    LOAD_ARRIVAL("rdi", "rsi", "rdx")
    LOAD_TOP
    "    lea  -8(%%rsi), %%r8\n"
    "    cmp  %c[frame_sp](%%r10), %%r8\n"
    "    jne  3f\n"
    "    cmp  %c[frame_return](%%r10), %%rdi\n"
    "    jne  3f\n"
    "    sub  %c[paused](%%r9), %%rdx\n"
    "1:  mov  %c[frame_link](%%r10), %%rax\n"
    "    test %%rax, %%rax\n"
    "    je   2f\n"
    "    mov  %%rdx, %%rcx\n"
    "    sub  %c[frame_entered](%%r10), %%rcx\n"
    "    add  %%rcx, %c[link_cost](%%rax)\n"
    "2:  sub  %[frame_size], %%r10\n"
    "    cmp  %c[frame_sp](%%r10), %%r8\n"
    "    je   1b\n"
    "    mov  %%r10, %c[top](%%r9)\n"
    DISPATCH
    "3:  call on_any_return\n"
    DISPATCH)
// clang-format on
