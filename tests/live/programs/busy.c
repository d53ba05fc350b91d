// Does what each character of its input says, and then prints a line. A piece of work takes a tenth
// of a second of its thread's time, however busy the machine is.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PAGES = 2000, PAGE_SIZE = 4096, IDLE_THREADS = 40 };

static double seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

__attribute__((always_inline)) static inline void count_down(void)
{
    for (volatile long left = 500000; left; left--) // The hot line.
        continue;
}

#define WORK(name)                                           \
    void *name(void *unused)                                 \
    {                                                        \
        for (double end = seconds() + 0.1; seconds() < end;) \
            count_down();                                    \
        return unused;                                       \
    }

#ifdef LIBRARY
WORK(in_library)
#else
WORK(in_main)
WORK(in_old_thread)
WORK(in_new_thread)
WORK(in_child)

static sem_t turn, done;

static void *old_thread(void *unused)
{
    prctl(PR_SET_NAME, "old hand");
    for (sem_post(&done); sem_wait(&turn) == 0; sem_post(&done))
        in_old_thread(unused);
    return unused;
}

static void *idle(void *unused)
{
    pause();
    return unused;
}

static void touch_pages(void)
{
    char *pages =
        mmap(NULL, (size_t)PAGES * PAGE_SIZE, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    madvise(pages, (size_t)PAGES * PAGE_SIZE, MADV_NOHUGEPAGE);
    for (size_t page = 0; page < PAGES; page++)
        pages[page * PAGE_SIZE] = 1;
}

static void stay_on_this_processor(void)
{
    cpu_set_t set;

    CPU_ZERO(&set);
    CPU_SET(sched_getcpu(), &set);
    sched_setaffinity(0, sizeof set, &set);
}

static void *obey(void *unused);

static void start_thread(int order)
{
    pthread_t thread;

    if (order == 'n' && pthread_create(&thread, NULL, in_new_thread, NULL) == 0)
        pthread_join(thread, NULL);
    if (order == 'z' && pthread_create(&thread, NULL, obey, NULL) == 0)
        pthread_exit(NULL);
    for (int i = 0; order == 'i' && i < IDLE_THREADS; i++)
        pthread_create(&thread, NULL, idle, NULL);
}

static void carry_out(int order)
{
    if (order == 'm')
        in_main(NULL);
    if (order == 'o' && sem_post(&turn) == 0)
        sem_wait(&done);
    if (order == 'c' && fork() == 0)
        _exit(in_child(NULL) != NULL);
    if (order == 'l')
        ((void *(*)(void *))dlsym(dlopen("./library.so", RTLD_NOW), "in_library"))(NULL);
    if (order == 'x')
        execl("./other", "./other", NULL);
    if (order == 'p')
        touch_pages();
    if (order == '1')
        stay_on_this_processor();
    if (order == 's')
        prctl(PR_SET_DUMPABLE, 0);
    start_thread(order);
    wait(NULL);
}

static void *obey(void *unused)
{
    for (int order; puts("ready"), fflush(stdout), (order = getchar()) != EOF;)
        carry_out(order);
    _exit(unused != NULL);
}

int main(void)
{
    pthread_t thread;

    sem_init(&turn, 0, 0);
    sem_init(&done, 0, 0);
    pthread_create(&thread, NULL, old_thread, NULL);
    sem_wait(&done);
    obey(NULL);
}
#endif
