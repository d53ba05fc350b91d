// One thread aborts while another is in the middle of its calls.
// build: -O2 -pthread
// signal: 6
// path: main;waits 1
// path: worker;step 13
// path: worker;step;abort 1
#include <pthread.h>
#include <stdlib.h>

#include "case.h"

static pthread_barrier_t started;

FUNCTION void step(int i)
{
    if (i == 12)
        abort();
    sink++;
}

FUNCTION void *worker(void *unused)
{
    pthread_barrier_wait(&started);
    for (int i = 0; i < 100; i++)
        step(i);
    return NULL;
}

FUNCTION void waits(pthread_t thread)
{
    pthread_barrier_wait(&started);
    pthread_join(thread, NULL);
}

int main(void)
{
    pthread_t thread;

    pthread_barrier_init(&started, NULL, 2);
    pthread_create(&thread, NULL, worker, NULL);
    waits(thread);
    return 0;
}
