// Calls, tail calls, jump tables and returns that all go through thunks.
// build: -O2 -fcf-protection=none -mindirect-branch=thunk -fjump-tables
// build: -O2 -fcf-protection=none -mindirect-branch=thunk-inline -fjump-tables
// build: -O2 -fcf-protection=none -mindirect-branch=thunk -mfunction-return=thunk
// build: -O0 -fcf-protection=none -mindirect-branch=thunk-inline -mfunction-return=thunk-inline
// build: -O2 -fcf-protection=none -mindirect-branch=thunk-inline -mfunction-return=thunk-inline
// calls: leaf 180
// calls: choose 60
// calls: descend 180
// path: main;by_call;leaf 60
// path: main;by_tail_call;leaf 60
// path: main;choose;leaf 60
// edge: descend descend 120
#include "case.h"

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void by_call(void (*target)(void))
{
    target();
    sink++;
}

FUNCTION void by_tail_call(void (*target)(void))
{
    sink++;
    target();
}

FUNCTION void choose(int which)
{
    switch (which) {
    case 0:
        sink += 7;
        break;
    case 1:
        sink ^= 5;
        break;
    case 2:
        sink -= 3;
        break;
    case 3:
        sink |= 8;
        break;
    case 4:
        sink &= 6;
        break;
    default:
        sink /= 2;
    }
    leaf();
}

static void (*volatile again)(int);

FUNCTION void descend(int frames)
{
    if (frames > 1)
        again(frames - 1);
    sink++;
}

int main(void)
{
    again = descend;
    for (int i = 0; i < 60; i++) {
        by_call(leaf);
        by_tail_call(leaf);
        choose(i % 6);
        again(3);
    }
    return 0;
}
