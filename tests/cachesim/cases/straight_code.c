// Long runs with no backward jump, which fill the trace between its tests for room.
// build: -O0
// count: forward_jumps Ir=4002002 Bc=2001000 Dr=2000001
// count: gathers Dr=800001
// count: masked_copies Dr=800001 Dw=800000
// count: saves_state Ir=204002
#include "loop.h"

LOOP(forward_jumps, ".rept 2000; add (%rdi), %eax; jc 2f; 2:\n.endr");
LOOP(saves_state, "mov $7, %eax; xor %edx, %edx; .rept 50; xsave (%rdi); xsave (%rdi); xsave "
                  "(%rdi); jmp 2f; 2:\n.endr");

LOOP(gathers, "vpxor %ymm1, %ymm1, %ymm1; .rept 100; vpcmpeqd %ymm2, %ymm2, %ymm2; vpgatherdd "
              "%ymm2, (%rdi,%ymm1,4), %ymm0; .endr");
LOOP(masked_copies, "vpcmpeqd %ymm1, %ymm1, %ymm1; .rept 100; vmaskmovps (%rdi), %ymm1, %ymm0; "
                    "vmaskmovps %ymm0, %ymm1, 64(%rdi); .endr");

int main(void)
{
    static char memory[4096] __attribute__((aligned(64)));

    forward_jumps(memory);
    gathers(memory);
    masked_copies(memory);
    saves_state(memory);
    return 0;
}
