#include "cli/live/snapshot.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/plugin_folder.h"
#include "cli/process/spawn.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

// The core serves one visitor at a time, and none during an exec.
enum { MOST_TRIES = 4, MOST_TRIES_WHILE_OCCUPIED = 100, MICROSECONDS_BETWEEN_TRIES = 100000 };
enum { MICROSECONDS_BETWEEN_POLLS = 5000 };

static Snapshot nameless_file(void)
{
    int fd = memfd_create("grindkit-top", MFD_CLOEXEC);

    if (fd < 0)
        fail("cannot create a file in memory: %s", strerror(errno));
    return (Snapshot){fd, word_format("/proc/self/fd/%d", fd)};
}

// The relay must never be cut short: it may be holding the program's threads. So it gets a session
// of its own, out of reach of Ctrl-C, and files that take all it writes even when we are gone.
static pid_t start_relay(const Target *target, int output, int messages)
{
    const char *relay = word_format("%svgdb", files_folder(plugin_folder_launcher()));
    const char *arguments[] = {
        relay,
        word_format("--pid=%d", target->pid),
        word_format("--vgdb-prefix=%s", target->pipe_prefix),
        "--max-invoke-ms=50",
        "--cmd-time-out=30",
        "snapshot",
        target->wants_live_heap_only && !target->tool->writes_profile ? "live" : NULL,
        NULL};
    const char *environment[] = {word_format("LOGNAME=%s", target->pipe_user),
                                 word_format("HOST=%s", target->pipe_host), NULL};
    pid_t pid =
        spawn_into(&(Helper){arguments, environment, messages, .is_detached = true}, output);

    if (pid < 0)
        fail("cannot run %s: %s (%s)", relay, strerror(errno),
             plugin_folder_repair("install the package valgrind"));
    return pid;
}

// The relay would wait for ever on the pipe of a program that was killed.
static void await_relay(const Target *target, pid_t relay)
{
    while (waitpid(relay, NULL, WNOHANG) == 0) {
        if (target_is_gone(target))
            kill(relay, SIGKILL);
        usleep(MICROSECONDS_BETWEEN_POLLS);
    }
}

// Lasts until the next call. Empty unless the file ends with a line feed.
static const char *last_line(int fd)
{
    static char tail[1024];
    off_t size = lseek(fd, 0, SEEK_END), room = sizeof tail;
    ssize_t length = pread(fd, tail, sizeof tail, size > room ? size - room : 0);

    if (length <= 0 || tail[length - 1] != '\n')
        return "";
    tail[length - 1] = '\0';
    const char *start = strrchr(tail, '\n');
    return start ? start + 1 : tail;
}

// Sets the target's reason unless it succeeds. Returns whether another visitor was in the way.
static bool ask(Target *target, const Snapshot *snapshot)
{
    Snapshot log = nameless_file();

    await_relay(target, start_relay(target, snapshot->fd, log.fd));

    char *messages = files_read(log.path, NULL);
    const char *answer = last_line(snapshot->fd);
    bool is_occupied = messages && strstr(messages, "already speaks");
    if (text_starts_with_any(answer, TEXTS("summary:", "totals:", "}")))
        target->reason = NULL;
    else if (is_occupied)
        target->reason = "is talking to another vgdb, such as that of a debugger";
    else if (messages && (strstr(messages, "ttach") || strstr(messages, "ptrace")))
        target->reason = "is waiting in the kernel, and ptrace may not wake it: detach any "
                         "debugger or tracer, or see /proc/sys/kernel/yama/ptrace_scope";
    else
        target->reason = word_format("did not answer; vgdb says: %s", last_line(log.fd));
    host_free(messages);
    snapshot_free(&log);
    return is_occupied;
}

TargetState snapshot_take(Target *target, Snapshot *snapshot)
{
    for (int tries = 1;; tries++) {
        TargetState state = target_examine(target);
        if (state != TARGET_READY)
            return state;

        *snapshot = nameless_file();
        bool is_occupied = ask(target, snapshot);
        if (!target->reason)
            return TARGET_READY;
        snapshot_free(snapshot);
        if (tries >= (is_occupied ? MOST_TRIES_WHILE_OCCUPIED : MOST_TRIES))
            return target_is_gone(target) ? TARGET_GONE : TARGET_UNREACHABLE;
        usleep(MICROSECONDS_BETWEEN_TRIES);
    }
}

void snapshot_free(Snapshot *snapshot)
{
    close(snapshot->fd);
    snapshot->fd = -1;
}
