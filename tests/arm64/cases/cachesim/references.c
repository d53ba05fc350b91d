// Loops with known instructions and data references. A pair of registers is two references.
// build: -O0 -march=armv8.1-a
// count: used_load Ir=4002 Dr=1000 Dw=0 D1mr=1 Bc=1000
// count: push_pop Ir=5002 Dr=2000 Dw=2000
// count: wide_store Ir=4002 Dw=1000 D1mw=1000
// count: atomic_add Ir=3002 Dr=1000 Dw=0 Bc=1000
// count: exclusive_load Ir=4002 Dr=1000 Dw=0
// count: failing_exclusive_store Ir=4002 Dr=0 Dw=1000
#include "loop.h"

LOOP(used_load, "ldr w1, [x0]; add w2, w2, w1");
LOOP(push_pop, "stp x1, x2, [sp, -16]!; ldp x2, x1, [sp], 16; nop");
LOOP(wide_store, "stur q0, [x0, 56]; add x0, x0, 128"); // Straddles two new lines: one miss.
LOOP(atomic_add, "ldadd w1, w2, [x0]");
LOOP(exclusive_load, "ldxr w1, [x0]; clrex");
LOOP(failing_exclusive_store, "clrex; stxr w2, w1, [x0]");

int main(void)
{
    static char memory[256 * 1024] __attribute__((aligned(64)));

    used_load(memory + 1024);
    push_pop(memory);
    wide_store(memory + 2048);
    atomic_add(memory);
    exclusive_load(memory);
    failing_exclusive_store(memory);
    return 0;
}
