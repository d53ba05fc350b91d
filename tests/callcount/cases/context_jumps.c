// setcontext as a long jump on one stack, vfork, and a thread that is cancelled while it waits.
// build: -O0 -pthread
// build: -O2 -pthread -static
// calls: attempt 10
// path: main;attempt;dive 40
// path: main;attempt;recover 10
// path: main;spawn;recover 1
// calls: spawn 1
// path: worker;on_cancel 1
// calls: worker 1
#include <pthread.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "case.h"

static ucontext_t resume;
static pthread_barrier_t started;

FUNCTION void recover(void)
{
    sink++;
}

FUNCTION void dive(int frames)
{
    if (frames == 1)
        setcontext(&resume);
    else
        dive(frames - 1);
    sink++;
}

FUNCTION void attempt(void)
{
    volatile int rounds = 0;

    getcontext(&resume);
    if (rounds++)
        recover();
    else
        dive(4);
}

FUNCTION void spawn(void)
{
    if (vfork() == 0)
        _exit(0);
    wait(NULL);
    recover();
}

FUNCTION void on_cancel(void *unused)
{
    sink++;
}

FUNCTION void *worker(void *unused)
{
    pthread_cleanup_push(on_cancel, NULL);
    pthread_barrier_wait(&started);
    pause();
    pthread_cleanup_pop(0);
    return NULL;
}

int main(void)
{
    pthread_t thread;

    for (int i = 0; i < 10; i++)
        attempt();
    spawn();
    pthread_barrier_init(&started, NULL, 2);
    pthread_create(&thread, NULL, worker, NULL);
    pthread_barrier_wait(&started);
    usleep(1000);
    pthread_cancel(thread);
    return pthread_join(thread, NULL);
}
