// Lines 4096 bytes apart share one set of an 8-way D1: eight fit, nine evict each other for ever.
// build: -O0
// flags: --D1=32768,8,64 --LL=1048576,16,64
// count: eight_lines Dr=8000 D1mr=8 DLmr=8
// count: nine_lines Dr=9000 D1mr=9000 DLmr=9
#include "loop.h"

#define READ(lines) "mov x1, x0; .rept " #lines "; ldr w2, [x1]; add w3, w3, w2; add x1, x1, 4096; .endr"

LOOP(eight_lines, READ(8));
LOOP(nine_lines, READ(9));

int main(void)
{
    static char memory[2][64 * 1024] __attribute__((aligned(4096)));

    eight_lines(memory[0]);
    nine_lines(memory[1]);
    return 0;
}
