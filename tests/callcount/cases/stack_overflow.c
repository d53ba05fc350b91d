// Recursion runs out of stack twice, and a handler on another stack jumps back to the start.
// build: -O1 -pthread
// calls: on_overflow 2
// edge: attempt descend 2
// edge: descend on_overflow 2
// path: worker;attempt;recover 2
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>

#include "case.h"

static sigjmp_buf resume;

FUNCTION void recover(void)
{
    sink++;
}

FUNCTION void on_overflow(int signo)
{
    siglongjmp(resume, 1);
}

FUNCTION void descend(void)
{
    if (sink >= 0)
        descend();
    sink++;
}

FUNCTION void attempt(void)
{
    if (sigsetjmp(resume, 1))
        recover();
    else
        descend();
}

FUNCTION void *worker(void *unused)
{
    static char stack[64 * 1024];

    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    attempt();
    attempt();
    return NULL;
}

int main(void)
{
    pthread_t thread;

    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_overflow, .sa_flags = SA_ONSTACK},
              NULL);
    pthread_create(&thread, NULL, worker, NULL);
    return pthread_join(thread, NULL);
}
