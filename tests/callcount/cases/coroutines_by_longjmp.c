// Coroutines that start by makecontext, switch by _longjmp, end, and have their stacks used again.
// build: -O0 -U_FORTIFY_SOURCE
// build: -O2 -U_FORTIFY_SOURCE
// calls: body 60
// path: (coroutine);body 60
// path: (coroutine);body;step;yield 300
// path: (coroutine);body;step;leaf 300
// path: main;wave;resume 300
// path: main;wave;leaf 300
// calls: yield 300
// calls: resume 300
#include <setjmp.h>
#include <ucontext.h>

#include "case.h"

enum { COROUTINES = 20, STEPS = 5, STACK_SIZE = 32 * 1024 };

static char stacks[COROUTINES][STACK_SIZE];
static jmp_buf scheduler, suspended[COROUTINES];

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void yield(int self)
{
    if (!_setjmp(suspended[self]))
        _longjmp(scheduler, 1);
}

FUNCTION void step(int self)
{
    yield(self);
    leaf();
}

FUNCTION void body(int self)
{
    for (int i = 0; i < STEPS; i++)
        step(self);
    _longjmp(scheduler, 1);
}

FUNCTION void start(int which)
{
    ucontext_t context;

    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stacks[which], .ss_size = STACK_SIZE};
    makecontext(&context, (void (*)(void))body, 1, which);
    if (!_setjmp(scheduler))
        setcontext(&context);
}

FUNCTION void resume(int which)
{
    if (!_setjmp(scheduler))
        _longjmp(suspended[which], 1);
}

FUNCTION void wave(void)
{
    for (int i = 0; i < COROUTINES; i++)
        start(i);
    for (int i = 0; i < COROUTINES * STEPS; i++) {
        resume(i % COROUTINES);
        leaf();
    }
}

int main(void)
{
    for (int i = 0; i < 3; i++)
        wave();
    return 0;
}
