// Handlers that are left by siglongjmp from an alternate stack, above or below and nested; that
// skip the faulting instruction or jump away from it; and that are due together.
// build: -O0
// build: -O2
// build: -O2 -static
// calls: on_outer 20
// calls: on_inner 20
// path: main;run_on;attempt;recover 20
// path: main;skips;on_illegal;leaf 10
// path: main;skips;leaf 10
// calls: skips 10
// path: main;divides;on_division 10
// path: main;divides;recover 10
// calls: on_pending 20
// edge: on_pending leaf 20
// path: main;after 10
#define _GNU_SOURCE
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#include "case.h"

enum { STACK_SIZE = 64 * 1024, UD2_LENGTH = 2 };

static sigjmp_buf resume;

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void recover(void)
{
    sink++;
}

FUNCTION void after(void)
{
    sink++;
}

FUNCTION void on_inner(int signo)
{
    siglongjmp(resume, 1);
}

FUNCTION void on_outer(int signo)
{
    raise(SIGUSR2);
}

FUNCTION void attempt(void)
{
    if (sigsetjmp(resume, 1))
        recover();
    else
        raise(SIGUSR1);
}

FUNCTION void run_on(char *memory)
{
    sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = STACK_SIZE}, NULL);
    for (int i = 0; i < 10; i++)
        attempt();
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}

#ifdef __aarch64__
#define ILLEGAL "udf 0"
#define SKIP_ILLEGAL(machine) ((machine).pc += 4)
#define DIVIDE(divisor) (*(volatile int *)(long)(divisor) = 1) // arm64 has no trap for it.
#define DIVISION_SIGNAL SIGSEGV
#else
#define ILLEGAL "ud2"
#define SKIP_ILLEGAL(machine) ((machine).gregs[REG_RIP] += UD2_LENGTH)
#define DIVIDE(divisor) (sink /= (divisor))
#define DIVISION_SIGNAL SIGFPE
#endif

FUNCTION void on_illegal(int signo, siginfo_t *info, void *context)
{
    SKIP_ILLEGAL(((ucontext_t *)context)->uc_mcontext);
    leaf();
}

FUNCTION void skips(void)
{
    __asm__ volatile(ILLEGAL);
    leaf();
}

FUNCTION void on_division(int signo)
{
    siglongjmp(resume, 1);
}

FUNCTION void divides(int divisor)
{
    if (sigsetjmp(resume, 1))
        recover();
    else
        DIVIDE(divisor);
}

FUNCTION void on_pending(int signo)
{
    leaf();
}

static void raise_two_at_once(void)
{
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    raise(SIGHUP);
    raise(SIGTERM);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

int main(void)
{
    static char below[STACK_SIZE];
    char above[STACK_SIZE];

    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_outer, .sa_flags = SA_ONSTACK}, NULL);
    sigaction(SIGILL, &(struct sigaction){.sa_sigaction = on_illegal, .sa_flags = SA_SIGINFO},
              NULL);
    signal(SIGUSR2, on_inner);
    signal(DIVISION_SIGNAL, on_division);
    signal(SIGHUP, on_pending);
    signal(SIGTERM, on_pending);
    run_on(below);
    run_on(above);
    for (int i = 0; i < 10; i++) {
        skips();
        divides(0);
        raise_two_at_once();
        after();
    }
    return 0;
}
