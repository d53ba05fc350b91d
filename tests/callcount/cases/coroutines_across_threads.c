// One coroutine that is resumed by a new thread each time, and yields from a signal handler.
// build: -O0 -pthread
// build: -O2 -pthread
// calls: body 1
// path: (coroutine);body;leaf 9
// calls: on_signal 10
// edge: on_signal leaf 9
// path: worker;leaf 10
#include <pthread.h>
#include <signal.h>
#include <ucontext.h>

#include "case.h"

static ucontext_t coroutine, resumer;
static char stack[256 * 1024];

FUNCTION void leaf(void)
{
    sink++;
}

FUNCTION void on_signal(int signo)
{
    swapcontext(&coroutine, &resumer);
    leaf();
}

FUNCTION void body(void)
{
    for (;;) {
        raise(SIGUSR1);
        leaf();
    }
}

FUNCTION void *worker(void *unused)
{
    swapcontext(&resumer, &coroutine);
    leaf();
    return NULL;
}

int main(void)
{
    signal(SIGUSR1, on_signal);
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    makecontext(&coroutine, body, 0);
    for (int i = 0; i < 10; i++) {
        pthread_t thread;
        pthread_create(&thread, NULL, worker, NULL);
        pthread_join(thread, NULL);
    }
    return 0;
}
