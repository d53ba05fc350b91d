// Instructions whose translation invents references or branches. Each ret is one more read.
// build: -O0
// count: locked_modify Ir=3002 Dr=1001 Dw=0 Bc=1000
// count: bit_test Ir=3002 Dr=1 Dw=0
#include "loop.h"

LOOP(locked_modify, "lock incl (%rdi)");
LOOP(bit_test, "bt %ecx, %eax");

int main(void)
{
    static char memory[64];

    locked_modify(memory);
    bit_test(memory);
    return 0;
}
