// Handlers that dispatch to one another by indirect tail calls, and a loop of computed gotos.
// build: -O2
// calls: add 3000
// calls: subtract 2000
// calls: repeat 1000
// edge: add subtract 2000
// edge: subtract add 2000
// edge: add repeat 1000
// edge: repeat add 999
// calls: by_goto 1
// path: main;by_goto;leaf 1000
#include "case.h"

typedef void Handler(int next, int rounds);
Handler add, subtract, repeat;
static Handler *volatile code[] = {add, subtract, add, subtract, add, repeat};

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void add(int next, int rounds)
{
    sink++;
    code[next](next + 1, rounds);
}

FUNCTION void subtract(int next, int rounds)
{
    sink--;
    code[next](next + 1, rounds);
}

FUNCTION void repeat(int next, int rounds)
{
    if (rounds > 1)
        code[0](1, rounds - 1);
}

FUNCTION void by_goto(int rounds)
{
    static void *volatile labels[] = {&&again, &&done};

again:
    leaf();
    goto *labels[--rounds == 0];
done:
    sink++;
}

int main(void)
{
    code[0](1, 1000);
    by_goto(1000);
    return 0;
}
