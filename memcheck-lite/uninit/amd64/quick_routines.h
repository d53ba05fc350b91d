// The routines that the snippets of quick.c call or jump to. %fs holds DIRECT_BITS_OFFSET.
#pragma once

#include "memcheck-lite/uninit/quick.h"
#include "memcheck-lite/uninit/register_bits.h"

enum {
    // The general registers and the flags have a slot each, and a vector register has two.
    WORD_SLOTS_OFFSET = offsetof(VexGuestArchState, guest_RAX),
    WORD_SLOT_COUNT = 20,
    VECTOR_SLOTS_OFFSET = offsetof(VexGuestArchState, guest_YMM0),
    FIRST_VECTOR_SLOT = 32,
    VECTOR_SLOT_COUNT = 32,
    VECTOR_SLOT_BYTES = 16,

    // The slots that may have undefined bits. These are the bits of a field that is no register.
    MARKED_SLOTS_OFFSET = sizeof(VexGuestArchState),

    POISON_STEP = 16,
    POISON_STEP_CODE_BYTES = 8,
    LONGEST_QUICK_POISON = 1024,
};

typedef struct __attribute__((packed)) {
    Slots assumed, overwritten;
} Claim;

typedef struct __attribute__((packed)) {
    uint64_t ip : 56;
    uint64_t size : 8;
} UseSite;

typedef void QuickRoutine(void);

// With the address in rax, and the size in rcx.
QuickRoutine quick_finish_load, quick_finish_store, quick_finish_store_defined;

// With a Claim or a UseSite at rcx.
QuickRoutine quick_settle_claim, quick_report_use;

// Leaves the block, whose load is in doubt from now on.
QuickRoutine quick_leave_at_load;

// Entered N steps before this, it stores xmm0 to the bits of N steps from rax on.
QuickRoutine quick_poison_end;
