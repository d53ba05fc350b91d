// Each kind of branch. The two jumps of far_apart lie 512 bytes apart, so they share an entry of
// the predictor unless it leaves out the two lowest bits of their addresses.
// build: -O0
// count: on_bits Ir=4002 Bc=2500 Bi=0
// count: on_zero Ir=5002 Bc=3000
// count: known_outcome Ir=5002 Bc=2000
// count: known_target Ir=4002 Bi=1000 Bim=1
// count: alternating_targets Bi=1000 Bim=1000
// count: far_apart Bi=2000 Bim=2
#include "loop.h"

LOOP(on_bits, "tbz w9, 0, 2f; tbnz w9, 1, 3f; 3: nop; 2:");
LOOP(on_zero, "cbz w9, 2f; nop; 2: cbnz w9, 3f; nop; 3:");
LOOP(known_outcome, "mov w1, 1; cmp w1, 1; b.eq 2f; nop; 2:");
LOOP(known_target, "adr x1, 2f; br x1; 2:");
LOOP(alternating_targets, "adr x1, 2f; and x2, x9, 1; add x1, x1, x2, lsl 2; br x1; 2: nop");
LOOP(far_apart, "adr x1, 2f; br x1; .skip 504; 2: adr x1, 3f; br x1; 3:");

int main(void)
{
    on_bits(0);
    on_zero(0);
    known_outcome(0);
    known_target(0);
    alternating_targets(0);
    far_apart(0);
    return 0;
}
