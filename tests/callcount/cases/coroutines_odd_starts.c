// Coroutines that start by a call on a new stack, and in a signal handler that has returned.
// build: -O0 -U_FORTIFY_SOURCE
// build: -O2 -U_FORTIFY_SOURCE
// calls: body 2
// calls: on_signal 1
// edge: body step 22
// edge: step yield 22
// edge: step leaf 20
// calls: step 22
// calls: yield 22
// path: main;resume 21
// path: main;leaf 10
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#include "case.h"

enum { STACK_SIZE = 64 * 1024 };

static char stacks[2][STACK_SIZE] __attribute__((aligned(16)));
static jmp_buf scheduler, suspended[2];

#ifdef __aarch64__
ASSEMBLY(call_on_stack, "mov sp, x1; blr x2; udf 0");
#else
ASSEMBLY(call_on_stack, "mov %rsi, %rsp; call *%rdx; ud2");
#endif
void call_on_stack(int argument, char *top, void (*function)(int));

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
    sink++;
}

FUNCTION void body(int self)
{
    for (;;)
        step(self);
}

FUNCTION void on_signal(int signo)
{
    if (_setjmp(suspended[1]))
        body(1);
}

FUNCTION void resume(int which)
{
    if (!_setjmp(scheduler))
        _longjmp(suspended[which], 1);
}

int main(void)
{
    if (!_setjmp(scheduler))
        call_on_stack(0, stacks[0] + STACK_SIZE, body);

    sigaltstack(&(stack_t){.ss_sp = stacks[1], .ss_size = STACK_SIZE}, NULL);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
    raise(SIGUSR1);
    resume(1);

    for (int i = 0; i < 10; i++) {
        resume(0);
        resume(1);
        leaf();
    }
    return 0;
}
