// Calls, tail calls and callbacks across every kind of PLT, and an indirect function of our own.
// build: -O2 -Wl,-z,lazy -no-pie -fno-pie
// build: -O2 -Wl,-z,now
// build: -O2 -fno-plt
// build: -O2 -fcf-protection=full -Wl,-z,ibtplt,-z,lazy
// build: -O2 -static
// build: -O2 -static-pie
// build: -O2 -fuse-ld=gold
// build: -O2 -fuse-ld=lld
// build: -O2 -fuse-ld=lld -Wl,-z,retpolineplt
// build: -O2 -fuse-ld=lld -Wl,-z,retpolineplt,-z,now
// build: -O2 -fno-plt -mindirect-branch=thunk -fcf-protection=none
// calls: rand_r 60
// path: main;by_tail_call;rand_r 10
// path: main;by_call;rand_r 20
// path: main;by_pointer;rand_r 30
// path: main;chosen 7
// path: main;lfind;compare 5
#include <search.h>
#include <stdlib.h>

#include "case.h"

static unsigned seed;
static int (*volatile pointer)(unsigned *);

FUNCTION int by_tail_call(void)
{
    return rand_r(&seed);
}

FUNCTION int by_call(void)
{
    return rand_r(&seed) + 1;
}

FUNCTION int by_pointer(void)
{
    return pointer(&seed) + 1;
}

FUNCTION void chosen(void)
{
    sink++;
}

void (*choose(void))(void)
{
    return chosen;
}

void indirect(void) __attribute__((ifunc("choose")));

FUNCTION int compare(const void *first, const void *second)
{
    return 1;
}

int main(void)
{
    char items[5] = {0};
    size_t count = sizeof items;

    pointer = rand_r;
    for (int i = 0; i < 10; i++)
        by_tail_call();
    for (int i = 0; i < 20; i++)
        by_call();
    for (int i = 0; i < 30; i++)
        by_pointer();
    for (int i = 0; i < 7; i++)
        indirect();
    return lfind(items, items, &count, 1, compare) != NULL;
}
