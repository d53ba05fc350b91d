#include "cli/counters/running.h"

#include <dirent.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/text.h"
#include "cli/process/process_status.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

static const double SECONDS_BETWEEN_POLLS = 0.02;

static volatile sig_atomic_t is_interrupted;

pid_t running_parse_pid(const char *text, const char *command)
{
    const char *rest = text;
    uint64_t number;

    if (*text == '0' || !text_read_number(&rest, &number) || *rest || number > INT_MAX)
        fail("'%s' is not a process ID (see grindkit %s --help)", text, command);
    return (pid_t)number;
}

void running_require(pid_t pid)
{
    char *status = files_read(word_format("/proc/%d/status", pid), NULL);
    const char *line = status ? strstr(status, "\nTgid:") : NULL;
    long leader = line ? strtol(line + strlen("\nTgid:"), NULL, 10) : pid;

    host_free(status);
    if (!running_thread(pid))
        fail("there is no process %d: it may have ended", pid);
    if (leader != pid)
        fail("process %d is a thread: give its process, %ld", pid, leader);
}

static bool is_alive(pid_t thread)
{
    char state = process_status(thread).state;

    return state && !text_has("ZX", state);
}

ThreadList running_threads(pid_t pid)
{
    DIR *folder = opendir(word_format("/proc/%d/task", pid));
    ThreadList threads = {0};

    for (struct dirent *entry; folder && (entry = readdir(folder));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread > 0 && (thread != pid || is_alive(thread))) // Only the first lingers.
            ARRAY_PUSH(threads, thread);
    }
    if (folder)
        closedir(folder);
    return threads;
}

size_t running_count_new_threads(pid_t pid, const ThreadList *before)
{
    ThreadList now = running_threads(pid);
    size_t count = 0;
    Map known = {0};

    ARRAY_FOR_EACH (thread, *before)
        map_put(&known, (uint64_t)*thread, 0, thread);
    ARRAY_FOR_EACH (thread, now)
        count += !map_get(&known, (uint64_t)*thread, 0);
    map_free(&known);
    ARRAY_FREE(now);
    return count;
}

pid_t running_thread(pid_t pid)
{
    if (is_alive(pid))
        return pid;

    ThreadList threads = running_threads(pid);
    pid_t thread = threads.count ? threads.items[0] : 0;
    ARRAY_FREE(threads);
    return thread;
}

const char *running_thread_name(pid_t thread)
{
    enum { LONGEST_NAME = 64 };
    const char *line = files_start(word_format("/proc/%d/comm", thread), LONGEST_NAME);

    return line && *line ? word_part(line, strlen(line) - 1) : NULL;
}

TextList running_command(pid_t pid)
{
    TextList command = files_read_texts(word_format("/proc/%d/cmdline", running_thread(pid)));
    const char *name = running_thread_name(pid);

    while (command.count && !*command.items[command.count - 1]) // As setproctitle leaves it.
        command.count--;
    if (!command.count && name)
        ARRAY_PUSH(command, name);
    return command;
}

void running_allow_many_files(void)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

static void note_interruption(int number UNUSED)
{
    is_interrupted = true;
}

WaitEnding running_await(pid_t pid, double seconds, void (*attend)(void *context), void *context)
{
    static const int signals[] = {SIGINT, SIGTERM};
    struct sigaction before[COUNT_OF(signals)];
    double deadline = process_clock() + seconds;
    WaitEnding ending = WAITED_IN_FULL;

    is_interrupted = false;
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i],
                  &(struct sigaction){.sa_handler = note_interruption, .sa_flags = SA_RESTART},
                  &before[i]);
    for (double left; ending == WAITED_IN_FULL && (left = deadline - process_clock()) > 0;) {
        poll(NULL, 0, (int)ceil(1000 * fmin(left, SECONDS_BETWEEN_POLLS)));
        if (attend)
            attend(context);
        if (is_interrupted)
            ending = WAITED_FOR_SIGNAL;
        else if (pid != EVERY_PROCESS && !running_thread(pid))
            ending = WAITED_FOR_END;
    }
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &before[i], NULL);
    return ending;
}
