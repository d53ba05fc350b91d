// A load whose result is overwritten unused still touches memory. The ret is one more read.
// build: -O0
// count: discarded_load Ir=4002 Dr=1001
#include "loop.h"

LOOP(discarded_load, "mov (%rdi), %eax; xor %eax, %eax");

int main(void)
{
    static char memory[64];

    discarded_load(memory);
    return 0;
}
