// Preloaded into grindkit, this changes the kernel's answers as $ODDITY says. Otherwise it has no
// hardware counters.
//
//   cycles     there is a counter of cycles, which is the clock in disguise
//   user-only  the kernel may not be sampled
//   forbidden  perf_event_open fails as under a container's seccomp filter
//   missing    there is no perf_event_open
//   no-memory  no buffer may be locked
//   restless   the process $TARGET, which is restless.c, starts a thread just before an event is
//              attached to its first, the first $TIMES times
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <linux/perf_event.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is(const char *oddity)
{
    const char *chosen = getenv("ODDITY");

    return chosen && strcmp(chosen, oddity) == 0;
}

static int count_threads(pid_t pid)
{
    char path[32];
    int count = 0;

    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *folder = opendir(path);
    while (folder && readdir(folder))
        count++;
    if (folder)
        closedir(folder);
    return count;
}

static long number_in(const char *variable)
{
    const char *text = getenv(variable);

    return text ? strtol(text, NULL, 10) : 0;
}

static void have_thread_started(pid_t pid)
{
    static long times;

    if (pid != number_in("TARGET") || times++ >= number_in("TIMES"))
        return;
    int before = count_threads(pid);
    kill(pid, SIGUSR1);
    while (count_threads(pid) == before)
        usleep(100);
}

long syscall(long sysno, ...)
{
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall"), words[6];
    va_list arguments;

    va_start(arguments, sysno);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, long);
    va_end(arguments);
    if (sysno != SYS_perf_event_open)
        return real(sysno, words[0], words[1], words[2], words[3], words[4], words[5]);

    struct perf_event_attr event = *(struct perf_event_attr *)words[0];
    if (is("cycles") && event.type == PERF_TYPE_HARDWARE) {
        event.type = PERF_TYPE_SOFTWARE;
        event.config = PERF_COUNT_SW_CPU_CLOCK;
    }
    if (is("restless") && event.type == PERF_TYPE_SOFTWARE)
        have_thread_started((pid_t)words[1]);
    errno = is("forbidden")                            ? EPERM
            : is("missing")                            ? ENOSYS
            : is("user-only") && !event.exclude_kernel ? EACCES
            : event.type != PERF_TYPE_SOFTWARE         ? ENOENT
                                                       : 0;
    return errno ? -1 : real(sysno, &event, words[1], words[2], words[3], words[4]);
}

void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset)
{
    void *(*real)(void *, size_t, int, int, int, off_t) = dlsym(RTLD_NEXT, "mmap");

    if (!is("no-memory") || flags != MAP_SHARED)
        return real(addr, len, prot, flags, fd, offset);
    errno = EPERM;
    return MAP_FAILED;
}
