#pragma once

// The instructions outside the loops, and those of one round of known_caller.
enum { SWEEP_FRAMING = 4, CALLER_FRAMING = 5, CALLER_PER_CALL = 4 };

// clang-format off
#define KNOWN_ROUTINES \
    "begin known_sweep\n" \
    "    mov w2, SWEEPS\n" \
    "1:  adr x1, buffer\n" \
    "    mov w3, SWEPT_LINES\n" \
    "2:  ldrb w4, [x1], 64\n" \
    "    add w0, w0, w4\n" \
    "    subs w3, w3, 1\n" \
    "    b.ne 2b\n" \
    "    subs w2, w2, 1\n" \
    "    b.ne 1b\n" \
    "    adr x1, buffer\n" \
    "    ldrb w0, [x1]\n" \
    "finish known_sweep\n" \
 \
    "begin known_leaf\n" \
    "    add w0, w0, 1\n" \
    "finish known_leaf\n" \
 \
    "begin known_caller\n" \
    "    mov x3, x30\n" \
    "    .cfi_register x30, x3\n" \
    "    adr x1, buffer\n" \
    "    mov w2, LEAF_CALLS\n" \
    "1:  bl known_leaf\n" \
    "    str w0, [x1]\n" \
    "    subs w2, w2, 1\n" \
    "    b.ne 1b\n" \
    "    mov x30, x3\n" \
    "finish known_caller\n" \
 \
    /* The stray byte lands in the allocator's padding, so this is safe natively too. */ \
    "begin known_faults\n" \
    "    stp x19, x30, [sp, -16]!\n" \
    "    .cfi_adjust_cfa_offset 16\n" \
    "    .cfi_offset x19, -16\n" \
    "    .cfi_offset x30, -8\n" \
    "    mov x0, 10\n" \
    "    bl malloc\n" \
    "    mov x19, x0\n" \
    "    strb wzr, [x19, 9]\n" \
    "    strb wzr, [x19, 10]\n" \
    "    bl free\n" \
    "    ldr w19, [x19]\n" \
    "    mov x0, LOST_BYTES\n" \
    "    bl malloc\n" \
    "    str w19, [x0]\n" \
    "    mov x0, 0\n" \
    "    ldp x19, x30, [sp], 16\n" \
    "    .cfi_adjust_cfa_offset -16\n" \
    "    .cfi_restore x30\n" \
    "finish known_faults\n"
// clang-format on
