// Leaks from each kind of frame, three times, so that both new and remembered stacks are tried.
#include <alloca.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <ucontext.h>

#define KEPT __attribute__((noipa))

enum { STACK_SIZE = 65536 };

static char *volatile block;
static volatile int length = 50;

KEPT void lose(int size)
{
    block = malloc(size);
    block = NULL;
}

KEPT void huge(void)
{
    volatile char bytes[300000];
    bytes[length] = 1;
    lose(1);
    bytes[2] = 1;
}

KEPT void variable(void)
{
    volatile char *bytes = alloca(length);
    lose(2);
    bytes[1] = 1;
}

KEPT void realigned(void)
{
    volatile char fixed[64] __attribute__((aligned(64))), sized[length];
    lose(3);
    fixed[0] = sized[0] = 1;
}

KEPT void handler(int number)
{
    lose(4);
    block = NULL;
}

KEPT void overflow(void)
{
    block = malloc(1);
    block[1] = 0;
    free(block);
}

KEPT void coroutine(void)
{
    lose(5);
    overflow();
    block = NULL;
}

KEPT void *thread(void *unused)
{
    lose(6);
    return NULL;
}

KEPT int compare(const void *one, const void *other)
{
    lose(7);
    return 0;
}

static inline void inlined(void)
{
    lose(8);
    block = NULL;
}

KEPT void switch_stacks(void)
{
    ucontext_t caller, callee;

    getcontext(&callee);
    callee.uc_stack = (stack_t){.ss_sp = calloc(1, STACK_SIZE), .ss_size = STACK_SIZE};
    callee.uc_link = &caller;
    makecontext(&callee, coroutine, 0);
    swapcontext(&caller, &callee);
    free(callee.uc_stack.ss_sp);
}

int main(void)
{
    signal(SIGUSR1, handler);
    for (int round = 0; round < 3; round++) {
        pthread_t other;
        int pair[2] = {0};

        huge();
        variable();
        realigned();
        raise(SIGUSR1);
        switch_stacks();
        pthread_create(&other, NULL, thread, NULL);
        pthread_join(other, NULL);
        qsort(pair, 2, sizeof *pair, compare);
        inlined();
    }
    return 0;
}
