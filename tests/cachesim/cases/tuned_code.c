// What could upset our own machine code: a program that stores its marker, and registers that are
// live across a miss in I1. The program fails if a value is lost.
// build: -O0
// flags: --I1=64,1,32
// count: stores_marker Ir=3002 Dw=1000 Bc=1000
// count: keeps_values Ir=77002 Dr=10001 Dw=10000
#include <string.h>

#include "loop.h"

enum { MARKER = -0x3ca1c0de };

LOOP(stores_marker, "movq $-0x3ca1c0de, (%rdi)");

// Copies 96 bytes by way of registers.
LOOP(keeps_values,
     ".irp n, 8, 9, 10, 11; mov \\n * 8 - 64(%rdi), %r\\n; .endr;"
     ".irp n, 0, 1, 2, 3, 4, 5; movups \\n * 8 + 40(%rdi), %xmm\\n; .endr; .skip 55, 0x90;"
     ".irp n, 0, 1, 2, 3, 4, 5; movups %xmm\\n, \\n * 8 + 168(%rdi); .endr;"
     ".irp n, 8, 9, 10, 11; mov %r\\n, \\n * 8 + 64(%rdi); .endr");

int main(void)
{
    static long memory[32];

    stores_marker((char *)memory);
    for (int i = 1; i < 12; i++)
        memory[i] = i == 4 ? 0 : i * 0x0123456789abcdL;
    keeps_values((char *)memory);
    return memory[16] != MARKER || memcmp(memory, memory + 16, 96) != 0;
}
