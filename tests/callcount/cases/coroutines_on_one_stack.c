// Coroutines take turns on one stack, and are all suspended at the same place on it. The scheduler
// copies each one's stack back, or with COPIES_LATE the coroutine does that after the switch.
// build: -O2
// build: -O0
// build: -O2 -DCOPIES_LATE
// path: (coroutine);red;pass_on 20
// path: (coroutine);red;leaf 18
// path: (coroutine);green;pass_on 10
// path: (coroutine);green;leaf 9
// path: (coroutine);blue;pass_on 10
// path: (coroutine);blue;leaf 9
// calls: red 2
// calls: leaf 36
#include <string.h>
#include <ucontext.h>

#include "case.h"

enum { COROUTINES = 4, ROUNDS = 10, STACK_SIZE = 16384 };

static char stack[STACK_SIZE] __attribute__((aligned(16))), saved[COROUTINES][STACK_SIZE];
static ucontext_t scheduler, contexts[COROUTINES];
static volatile int current;

#ifdef COPIES_LATE
enum { SCHEDULER_COPIES = 0 };
#else
enum { SCHEDULER_COPIES = 1 };
#endif

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void pass_on(void)
{
    swapcontext(&contexts[current], &scheduler);
    for (int i = 0; !SCHEDULER_COPIES && i < STACK_SIZE; i++)
        ((volatile char *)stack)[i] = saved[current][i];
    sink++;
}

#define BODY(name)           \
    FUNCTION void name(void) \
    {                        \
        for (;;) {           \
            pass_on();       \
            leaf();          \
        }                    \
    }

BODY(red)
BODY(green)
BODY(blue)

int main(void)
{
    static void (*const bodies[COROUTINES])(void) = {red, green, red, blue};

    for (int turn = 0; turn < ROUNDS * COROUTINES; turn++) {
        current = turn % COROUTINES;
        if (turn < COROUTINES) {
            getcontext(&contexts[current]);
            contexts[current].uc_stack = (stack_t){.ss_sp = stack, .ss_size = STACK_SIZE};
            makecontext(&contexts[current], bodies[current], 0);
        } else if (SCHEDULER_COPIES) {
            memcpy(stack, saved[current], STACK_SIZE);
        }
        swapcontext(&scheduler, &contexts[current]);
        memcpy(saved[current], stack, STACK_SIZE);
    }
    return 0;
}
