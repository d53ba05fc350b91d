// Threads interrupt each other, and the instructions before a fault count once.
// build: -O0 -pthread
// count: shared_work Ir=4802400 Dr=1200000 Dw=1200000 Bc=1200000
// count: abandoned Ir=200 Dw=100
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>

#include "loop.h"

LOOP(shared_work, "ldr w1, [x0]; str w1, [x0, 64]");
FUNCTION(abandoned, "strb w1, [x0]; mov x1, 0; str w1, [x1]; nop; ret");

static sigjmp_buf landing;

static void *run(void *memory)
{
    for (int i = 0; i < 300; i++)
        shared_work(memory);
    return NULL;
}

static void escape(int number)
{
    siglongjmp(landing, number);
}

int main(void)
{
    static char memory[4][128];
    pthread_t threads[4];

    for (int i = 0; i < 4; i++)
        pthread_create(&threads[i], NULL, run, memory[i]);
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    signal(SIGSEGV, escape);
    for (volatile int i = 0; i < 100; i++)
        if (!sigsetjmp(landing, 1))
            abandoned(memory[0]);
    return 0;
}
