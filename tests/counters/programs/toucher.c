// toucher PAGES: a thread and a child each touch that many fresh pages, and sleep 20 times.
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAGE = 4096, SLEEPS = 20 };

static size_t pages;

static void *touch(void *unused)
{
    volatile char *memory =
        mmap(NULL, (pages + 1) * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    madvise((void *)memory, (pages + 1) * PAGE, MADV_NOHUGEPAGE);
    for (size_t i = 0; i < pages; i++)
        memory[i * PAGE] = 1;
    for (int i = 0; i < SLEEPS; i++)
        usleep(1000);
    return unused;
}

int main(int argc, char **argv)
{
    pthread_t thread;

    pages = strtoul(argv[argc - 1], NULL, 10);
    if (!fork())
        _exit(touch(NULL) != NULL);
    pthread_create(&thread, NULL, touch, NULL);
    pthread_join(thread, NULL);
    return wait(NULL) < 0;
}
