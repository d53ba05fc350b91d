// Loops with known instructions, data references and branches. Each ret is one more read.
// build: -O0
// count: used_load Ir=3002 Dr=1001 Dw=0 Bc=1000
// count: modify Ir=3002 Dr=1001 Dw=0 Bc=1000
// count: push_pop Ir=4002 Dr=1001 Dw=1000
// count: two_branches Ir=5252 Bc=2500
// count: wide_store Ir=4002 Dw=1000 D1mw=1000
#include "loop.h"

LOOP(used_load, "add (%rdi), %eax");
LOOP(modify, "incl (%rdi)");
LOOP(push_pop, "push %rdx; pop %rdx");
LOOP(two_branches, "test $1, %ecx; je 2f; test $2, %ecx; je 2f; inc %eax; 2:");
LOOP(wide_store, "vmovdqu %ymm0, 48(%rdi); add $128, %rdi"); // Straddles two new lines: one miss.

int main(void)
{
    static char memory[128 * 1024] __attribute__((aligned(64)));

    used_load(memory);
    modify(memory);
    push_pop(memory);
    two_branches(memory);
    wide_store(memory);
    return 0;
}
