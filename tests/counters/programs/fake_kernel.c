// Preloaded into grindkit, this answers perf_event_open as the manual says that a kernel does.
//
// Each line of ./answers is "TYPE CONFIG ERRNO VALUE ENABLED RUNNING", and serves one call. A
// software event that has none goes to the real kernel. Calls are logged in ./calls, and files
// below ./root stand in for those of /proc and /sys.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/perf_event.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { TYPE, CONFIG, ERROR, VALUE, ENABLED, RUNNING, FIELDS };
enum { MOST_ANSWERS = 100, USED = -1 };

static unsigned long long answers[MOST_ANSWERS][FIELDS];
static int answer_count;

__attribute__((constructor)) static void read_answers(void)
{
    FILE *in = fopen("answers", "re");
    char line[256];

    unsetenv("LD_PRELOAD");
    for (; in && answer_count < MOST_ANSWERS && fgets(line, sizeof line, in); answer_count++) {
        char *next = line;
        for (int field = 0; field < FIELDS; field++)
            answers[answer_count][field] = strtoull(next, &next, 10);
    }
    if (in)
        fclose(in);
}

static long give(unsigned long long *answer, unsigned long long read_format)
{
    int ends[2];

    answer[TYPE] = USED;
    if (answer[ERROR] || pipe2(ends, O_CLOEXEC) != 0) {
        errno = (int)answer[ERROR];
        return -1;
    }
    write(ends[1], &answer[VALUE], sizeof *answer);
    if (read_format & PERF_FORMAT_TOTAL_TIME_ENABLED)
        write(ends[1], &answer[ENABLED], sizeof *answer);
    if (read_format & PERF_FORMAT_TOTAL_TIME_RUNNING)
        write(ends[1], &answer[RUNNING], sizeof *answer);
    close(ends[1]);
    return ends[0];
}

static void log_call(const struct perf_event_attr *event, long cpu, long group)
{
    FILE *out = fopen("calls", "ae");

    fprintf(out, "%u %llu inherit=%d kernel=%d user=%d on_exec=%d cpu=%ld group=%ld\n", event->type,
            event->config, event->inherit, !event->exclude_kernel, !event->exclude_user,
            event->disabled && event->enable_on_exec, cpu, group);
    fclose(out);
}

long syscall(long sysno, ...)
{
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall"), words[6];
    va_list arguments;

    va_start(arguments, sysno);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, long);
    va_end(arguments);
    if (sysno == SYS_perf_event_open) {
        const struct perf_event_attr *event = (const void *)words[0];
        log_call(event, words[2], words[3]);
        for (int i = 0; i < answer_count; i++)
            if (answers[i][TYPE] == event->type && answers[i][CONFIG] == event->config)
                return give(answers[i], event->read_format);
        errno = ENOENT;
        if (event->type != PERF_TYPE_SOFTWARE)
            return -1;
    }
    return real(sysno, words[0], words[1], words[2], words[3], words[4], words[5]);
}

static const char *redirect(const char *path, char stand_in[PATH_MAX])
{
    snprintf(stand_in, PATH_MAX, "root%s", path);
    return *path == '/' && access(stand_in, F_OK) == 0 ? stand_in : path;
}

int scandir(const char *dir, struct dirent ***namelist, int (*selector)(const struct dirent *),
            int (*cmp)(const struct dirent **, const struct dirent **))
{
    char stand_in[PATH_MAX];

    return scandirat(AT_FDCWD, redirect(dir, stand_in), namelist, selector, cmp);
}

int open(const char *file, int oflag, ...)
{
    char stand_in[PATH_MAX];
    va_list arguments;

    va_start(arguments, oflag);
    int mode = va_arg(arguments, int);
    va_end(arguments);
    return openat(AT_FDCWD, redirect(file, stand_in), oflag, mode);
}
