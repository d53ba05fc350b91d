// Lines 4096 bytes apart share one set of an 8-way D1: eight fit, nine evict each other for ever.
// build: -O2
// flags: --D1=32768,8,64 --LL=1048576,16,64
// count: eight_lines Dr=801 D1mr=8 DLmr=8
// count: nine_lines Dr=901 D1mr=900 DLmr=9
// count: twice_the_cache Dr=2049 D1mr=2048 DLmr=1024
#include "loop.h"

static char memory[3][64 * 1024] __attribute__((aligned(4096)));

// The return address is popped first, so that its read cannot depend on what the walk evicts.
#define WALK(name, rounds, lines, stride)                                                       \
    FUNCTION(name, "pop %r8; mov $" #rounds ", %ecx; 1: mov %rdi, %rsi; mov $" #lines ", %edx;" \
                   "2: add (%rsi), %eax; add $" #stride                                         \
                   ", %rsi; dec %edx; jne 2b; dec %ecx; jne 1b; jmp *%r8")

WALK(eight_lines, 100, 8, 4096);
WALK(nine_lines, 100, 9, 4096);
WALK(twice_the_cache, 2, 1024, 64);

int main(void)
{
    eight_lines(memory[0]);
    nine_lines(memory[1]);
    twice_the_cache(memory[2]);
    return 0;
}
