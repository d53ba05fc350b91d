// Starts a thread at each SIGUSR1. At SIGUSR2, each of them touches its pages, and the program
// ends.
#define _GNU_SOURCE
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>

enum { PAGES = 200, PAGE_SIZE = 4096, MOST_THREADS = 100 };

static sem_t turn;

static void *touch_pages(void *unused)
{
    char *pages =
        mmap(NULL, (size_t)PAGES * PAGE_SIZE, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    madvise(pages, (size_t)PAGES * PAGE_SIZE, MADV_NOHUGEPAGE);
    sem_wait(&turn);
    for (size_t page = 0; page < PAGES; page++)
        pages[page * PAGE_SIZE] = 1;
    return unused;
}

int main(void)
{
    pthread_t threads[MOST_THREADS];
    int count = 0;
    sigset_t signals;

    sem_init(&turn, 0, 0);
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    sigaddset(&signals, SIGUSR2);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    puts("ready");
    fflush(stdout);
    while (sigwaitinfo(&signals, NULL) == SIGUSR1 && count < MOST_THREADS)
        pthread_create(&threads[count++], NULL, touch_pages, NULL);
    for (int i = 0; i < count; i++)
        sem_post(&turn);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    return 0;
}
