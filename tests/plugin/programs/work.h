// Functions whose instructions the tests can count.
#pragma once

// 2 ROUNDS + 1 instructions.
void work(long rounds);

// Three instructions, then a store to address 0.
void fault(void);

#ifdef __aarch64__
#define WORK "subs x0, x0, 1; b.ne work; ret"
#define FAULT "mov x0, 0; nop; nop; str w0, [x0]; nop; ret"
#define LEAP_TO_WORK "adr x16, work; br x16"
#else
#define WORK "dec %rdi; jne work; ret"
#define FAULT "xor %eax, %eax; nop; nop; mov %eax, (%rax); nop; ret"
#define LEAP_TO_WORK "lea work(%rip), %rax; jmp *%rax"
#endif

__asm__(".text\n"
        ".type work, @function\n"
        "work: " WORK "\n"
        ".size work, . - work\n"
        ".type fault, @function\n"
        "fault: " FAULT "\n"
        ".size fault, . - fault\n");
