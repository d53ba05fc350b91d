// known-work: with any argument, does work whose counts and errors are known. It is in assembly so
// that they are the same with every compiler. arm64/ has the counterpart of this file.
#include "cli/doctor/known_work/program.h"

// clang-format off
__asm__(KNOWN_WORK_PROLOGUE
        "begin known_sweep\n"
        "    mov $SWEEPS, %edx\n"
        "1:  lea buffer(%rip), %rsi\n"
        "    mov $SWEPT_LINES, %ecx\n"
        "2:  add (%rsi), %al\n"
        "    add $64, %rsi\n"
        "    dec %ecx\n"
        "    jnz 2b\n"
        "    dec %edx\n"
        "    jnz 1b\n"
        "finish known_sweep\n"

        "begin known_leaf\n"
        "    inc %eax\n"
        "finish known_leaf\n"

        "begin known_caller\n"
        "    mov $LEAF_CALLS, %ecx\n"
        "1:  call known_leaf\n"
        "    dec %ecx\n"
        "    jnz 1b\n"
        "finish known_caller\n"

        // The stray byte lands in the allocator's padding, so this is safe natively too.
        "begin known_faults\n"
        "    push %rbx\n"
        "    .cfi_adjust_cfa_offset 8\n"
        "    .cfi_offset %rbx, -16\n"
        "    mov $10, %edi\n"
        "    call malloc@PLT\n"
        "    mov %rax, %rbx\n"
        "    movb $1, 9(%rbx)\n"
        "    movb $1, 10(%rbx)\n"
        "    mov %rbx, %rdi\n"
        "    call free@PLT\n"
        "    mov (%rbx), %ebx\n"
        "    mov $LOST_BYTES, %edi\n"
        "    call malloc@PLT\n"
        "    mov %ebx, (%rax)\n"
        "    xor %eax, %eax\n"
        "    pop %rbx\n"
        "    .cfi_adjust_cfa_offset -8\n"
        "finish known_faults\n"
        ".popsection\n");
// clang-format on
