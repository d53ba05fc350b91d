// Each of eight threads is interrupted many times by the others.
// build: -O0 -pthread
// count: shared_work Ir=9604800 Dr=2402400 Dw=2400000 Bc=2400000
#include <pthread.h>

#include "loop.h"

LOOP(shared_work, "add (%rdi), %eax; mov %eax, 64(%rdi)");

static void *run(void *memory)
{
    for (int i = 0; i < 300; i++)
        shared_work(memory);
    return NULL;
}

int main(void)
{
    static char memory[8][128];
    pthread_t threads[8];

    for (int i = 0; i < 8; i++)
        pthread_create(&threads[i], NULL, run, memory[i]);
    for (int i = 0; i < 8; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
