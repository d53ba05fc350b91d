// Makes the core call every function that a tool stands in front of.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <valgrind/memcheck.h>

static void die_of_undecodable_code(void)
{
    enum { INVALID_ON_EVERY_PROCESSOR = -1 };
    int *code = mmap(NULL, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANON, -1, 0);

    *code = INVALID_ON_EVERY_PROCESSOR;
    ((void (*)(void))code)();
}

static void ignore(int number)
{
    (void)number;
}

static void *do_nothing(void *argument)
{
    return argument;
}

int main(void)
{
    volatile char *block = malloc(1);
    int unset;
    pthread_t thread;

    block[1] = 0;
    free((void *)block);
    (void)VALGRIND_CHECK_VALUE_IS_DEFINED(unset);
    dlclose(dlopen("libm.so.6", RTLD_NOW));
    signal(SIGUSR1, ignore);
    raise(SIGUSR1);
    VALGRIND_MONITOR_COMMAND("v.info memory aspacemgr");
    execl("/no such program", "", NULL);
    execveat(AT_FDCWD, "/no such program", (char *[]){"", NULL}, environ, 0);
    syscall(SYS_io_uring_enter, -1, 0, 0, 0, NULL, 0);
    pthread_create(&thread, NULL, do_nothing, NULL);
    pthread_join(thread, NULL);
    // The fork comes last, because the watcher follows the child.
    if (fork() == 0)
        die_of_undecodable_code();
    wait(NULL);
    return 0;
}
