// Repeated, masked and emulated instructions, and branches that VEX can work out.
// build: -O0
// count: repeated Ir=104 Dw=100 Bc=101
// count: masked Dr=2001 Dw=2000
// count: known_outcome Ir=5002 Bc=2000
// count: known_target Ir=4002 Bi=1000 Bim=1
// count: alternating_targets Bi=1000 Bim=1000
// count: exchange Ir=3002 Dr=1001 Dw=0 Bc=1000
// count: long_double Dr=1001 Dw=1000
#include "loop.h"

FUNCTION(repeated, "mov $100, %ecx; xor %eax, %eax; rep stosb; ret");

// Two of the eight lanes are enabled.
LOOP(masked, "mov $-1, %rax; vmovq %rax, %xmm1; vmaskmovps (%rdi), %ymm1, %ymm0; vmaskmovps %ymm0, "
             "%ymm1, 32(%rdi)");
LOOP(known_outcome, "xor %eax, %eax; jne 2f; nop; 2:");
LOOP(known_target, "lea 2f(%rip), %rax; jmp *%rax; 2:");
LOOP(alternating_targets,
     "mov %ecx, %edx; and $1, %edx; lea 2f(%rip), %rax; add %rdx, %rax; jmp *%rax; 2: nop");
LOOP(exchange, "xchg %eax, (%rdi)");
LOOP(long_double, "fldt (%rdi); fstpt 16(%rdi)");

int main(void)
{
    static char memory[128];

    repeated(memory);
    masked(memory);
    known_outcome(memory);
    known_target(memory);
    alternating_targets(memory);
    exchange(memory);
    long_double(memory);
    return 0;
}
