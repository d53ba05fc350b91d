// Calls that leave the stack pointer where it was, beside jumps that look the same.
// build: -O1
// build: -O1 -Wl,-z,now
// build: -O1 -static
// build: -O1 -mbranch-protection=standard -Wl,-z,force-bti
// calls: frameless 10
// calls: leaf 50
// edge: frameless leaf 20
// edge: frameless after_calls 10
// edge: jumps leaf 10
// edge: runs_on next_in_line 10
// edge: returns_by_jump leaf 0
// edge: loops loops 0
// edge: reads_own_address reads_own_address 0
// edge: calls_library leaf 10
// path: main;frameless;after_calls 10
// path: main;calls_library;leaf 10
// path: main;leaf 10
#include "../../../callcount/cases/case.h"

ASSEMBLY(leaf, "hint 34; ret");
ASSEMBLY(after_calls, "ret");
ASSEMBLY(frameless, "mov x15, x30; bl leaf; bl leaf; mov x30, x15; b after_calls");
ASSEMBLY(jumps, "adr x16, leaf; br x16");
ASSEMBLY(returns_by_jump, "br x30");
ASSEMBLY(runs_on, "nop");
ASSEMBLY(next_in_line, "ret");
ASSEMBLY(loops, "subs x0, x0, 1; b.ne loops; ret");
ASSEMBLY(reads_own_address, "mov x15, x30; bl 1f; 1: mov x0, x30; ret x15");

// The argument is a place for the return address that the loader's lazy binding leaves alone.
ASSEMBLY(calls_library, "stp x19, x30, [x0]; mov x19, x0; bl getpid; bl leaf;"
                        "ldp x19, x30, [x19]; ret");

void leaf(void), frameless(void), jumps(void), returns_by_jump(void), runs_on(void);
void loops(long rounds), reads_own_address(void), calls_library(long *room);

int main(void)
{
    for (int i = 0; i < 10; i++) {
        frameless();
        jumps();
        returns_by_jump();
        runs_on();
        loops(5);
        reads_own_address();
        calls_library((long[2]){0});
        leaf();
    }
    return 0;
}
