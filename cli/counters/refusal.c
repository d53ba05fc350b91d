#include "cli/counters/refusal.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/support/files.h"

bool events_paranoia(long *level)
{
    return files_read_number("/proc/sys/kernel/perf_event_paranoid", level);
}

// The kernel guards this link by the same rule as a thread's events.
static bool is_out_of_reach(pid_t thread)
{
    char start;

    return thread > 0 && readlink(word_format("/proc/%d/exe", thread), &start, 1) < 0 &&
           errno == EACCES;
}

static const char *describe_denial(pid_t thread, long needed)
{
    long level;

    if (is_out_of_reach(thread))
        return word("it belongs to another user, or has privileges: run grindkit with sudo");
    if (!events_paranoia(&level))
        return word("permission is denied, and kernel.perf_event_paranoid cannot be read");
    if (level > needed && geteuid() == 0)
        return word_format("kernel.perf_event_paranoid is %ld; allow it with: sudo sysctl "
                           "kernel.perf_event_paranoid=%ld. In a container, use: docker run "
                           "--cap-add=PERFMON",
                           level, needed);
    if (level > needed)
        return word_format("kernel.perf_event_paranoid is %ld; allow it with: sudo sysctl "
                           "kernel.perf_event_paranoid=%ld",
                           level, needed);
    return word_format("permission is denied although kernel.perf_event_paranoid is %ld. In a "
                       "container, whose seccomp filter forbids the call, use: docker run "
                       "--cap-add=PERFMON. Elsewhere try: sudo sysctl "
                       "kernel.perf_event_paranoid=%ld",
                       level, level > 0 ? level - 1 : -1);
}

static const char *describe_lack_of_files(void)
{
    struct rlimit limit = {0};

    getrlimit(RLIMIT_NOFILE, &limit);
    return word_format("its events need more than the %llu open files that are allowed: raise the "
                       "hard limit (ulimit -Hn, as root or in /etc/security/limits.conf)",
                       (unsigned long long)limit.rlim_cur);
}

const char *refusal_describe(int error, pid_t thread, Paranoia needed)
{
    if (error == EACCES || error == EPERM)
        return describe_denial(thread, needed);
    if (error == EMFILE)
        return describe_lack_of_files();
    if (error == ENOSYS)
        return word("this kernel or sandbox has no perf_event_open; grindkit callcount needs none");
    if (error == EBUSY)
        return word("another program has the PMU to itself");
    if (error == ESRCH)
        return word("it has ended");
    return word_format("perf_event_open failed: %s", strerror(error));
}
