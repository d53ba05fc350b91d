// Functions whose instructions the tests can count.
#pragma once

// 2 ROUNDS + 1 instructions.
void work(long rounds);

// Three instructions, then a store to address 0.
void fault(void);

__asm__(".text\n"
        ".type work, @function\n"
        "work: dec %rdi; jne work; ret\n"
        ".size work, . - work\n"
        ".type fault, @function\n"
        "fault: xor %eax, %eax; nop; nop; mov %eax, (%rax); nop; ret\n"
        ".size fault, . - fault\n");
