// A timer interrupts calls, tail calls and PLT stubs at arbitrary places.
// build: -O2
// build: -O2 -fcf-protection=none -mindirect-branch=thunk -mfunction-return=thunk
// calls: first 1000000
// calls: second 1000000
// path: main;first;second;rand_r 1000000
// path: main;rand_r 1000000
// calls: rand_r 2000000
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

#include "case.h"

static unsigned seed;

FUNCTION void on_tick(int signo)
{
    sink++;
}

FUNCTION int second(void)
{
    return rand_r(&seed);
}

static int (*volatile next_step)(void) = second;

FUNCTION int first(void)
{
    return next_step();
}

int main(void)
{
    signal(SIGALRM, on_tick);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
    for (int i = 0; i < 1000000; i++) {
        first();
        rand_r(&seed);
    }
    return 0;
}
