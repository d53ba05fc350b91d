// At the end, a running thread holds the only pointers to two blocks in its registers.
// build: -O0 -pthread
// error: none
// leak: definite=0 indirect=0 possible=0
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

static unsigned long disguised[2];
static volatile int is_ready;

static void *hold(void *unused)
{
    __asm__("ldp x21, x9, [%0]; mvn x21, x21; mvn x9, x9; mov v20.d[1], x9; mov x9, 1;"
                     "str w9, [%1];"
                     "1: mov x8, 124; svc 0; b 1b" // sched_yield
                     :
                     : "r"(disguised), "r"(&is_ready)
                     : "x0", "x8", "x9", "x21", "v20", "memory");
    return unused;
}

int main(void)
{
    pthread_t thread;

    disguised[0] = ~(unsigned long)malloc(40);
    disguised[1] = ~(unsigned long)malloc(50);
    pthread_create(&thread, NULL, hold, NULL);
    while (!is_ready)
        sched_yield();
    return 0;
}
