// usage: phases STEP... Each step is a letter and maybe a number N.
//   wN  work(N), which calls unit N times     pN  phase(N), which calls work(N)
//   tN  a thread that calls unit N times      jN  two at once, N and 2N times
//   d   dump     n  named dump     z  zero    c   toggle collection
//   i   start instrumentation, three frames deep       o   stop it
//   f   fork; the parent waits for the child and exits
//   r   print a line, and wait in the kernel for a byte of input
//   s   print a line, and spin until there is a file go
//   k   wait until there is a file out.checkpoint, then die of SIGKILL
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/callgrind.h>

void unit(void) {}

void work(long units)
{
    while (units--)
        unit();
}

void phase(long units)
{
    work(units);
}

static void *worker(void *units)
{
    for (long i = 0; i < (long)units; i++) {
        work(1);
        sched_yield();
    }
    return NULL;
}

static void run_threads(int count, long units)
{
    pthread_t threads[2];

    for (int i = 0; i < count; i++)
        pthread_create(&threads[i], NULL, worker, (void *)(units * (i + 1)));
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}

void start_deep_down(int frames)
{
    if (frames > 1)
        start_deep_down(frames - 1);
    else
        CALLGRIND_START_INSTRUMENTATION;
    unit();
}

static void die_after_checkpoint(void)
{
    while (access("out.checkpoint", F_OK) != 0)
        usleep(10000);
    if (fork() == 0)
        execlp("sh", "sh", "-c", "kill -KILL $PPID", NULL);
    wait(NULL);
}

void wait_for_input(void)
{
    char byte;

    if (write(STDOUT_FILENO, "\n", 1) != 1 || read(STDIN_FILENO, &byte, 1) != 1)
        exit(2);
}

void spin(void)
{
    if (write(STDOUT_FILENO, "\n", 1) != 1)
        exit(2);
    while (unlink("go") != 0)
        for (volatile int i = 0; i < 100000; i++)
            continue;
}

void take_step(char letter, long number)
{
    switch (letter) {
    case 'w':
        work(number);
        break;
    case 'p':
        phase(number);
        break;
    case 't':
        run_threads(1, number);
        break;
    case 'j':
        run_threads(2, number);
        break;
    case 'd':
        CALLGRIND_DUMP_STATS;
        break;
    case 'n':
        CALLGRIND_DUMP_STATS_AT("named");
        break;
    case 'z':
        CALLGRIND_ZERO_STATS;
        break;
    case 'c':
        CALLGRIND_TOGGLE_COLLECT;
        break;
    case 'i':
        start_deep_down(3);
        break;
    case 'o':
        CALLGRIND_STOP_INSTRUMENTATION;
        break;
    case 'r':
        wait_for_input();
        break;
    case 's':
        spin();
        break;
    case 'k':
        die_after_checkpoint();
        break;
    case 'f':
        if (fork() != 0)
            exit(wait(NULL) < 0);
        break;
    default:
        exit(2);
    }
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        take_step(argv[i][0], strtol(argv[i] + 1, NULL, 10));
    return 0;
}
