// The program dies of SIGSEGV in the 43rd call; every call up to then still counts.
// build: -O0
// signal: 11
// calls: step 43
// calls: store 43
// calls: after 42
// edge: main step 43
// edge: step store 43
// edge: step after 42
#include <stddef.h>

void store(int *address)
{
    *address = 1;
}

void after(void) {}

void step(int i)
{
    int local;
    store(i == 42 ? NULL : &local);
    after();
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        step(i);
    return 0;
}
