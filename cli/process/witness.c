#include "cli/process/witness.h"

#include <errno.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/host.h"
#include "cli/process/spawn.h"
#include "cli/support/files.h"

// A search by name or command line, as by pkill, must not find both this process and its parent.
static void take_own_name(void)
{
    size_t length = 0;

    prctl(PR_SET_NAME, WITNESS_NAME);
    host_free(files_read("/proc/self/cmdline", &length));
    memset(program_invocation_name, 0, length);
}

// Answers the number of a signal with its sender, or with -1 if it has not come.
static void testify(int channel)
{
    int number;

    while (read(channel, &number, sizeof number) == sizeof number) {
        sigset_t only;
        siginfo_t info;

        sigemptyset(&only);
        sigaddset(&only, number);
        pid_t sender = sigtimedwait(&only, &info, &(struct timespec){0}) < 0 ? -1 : info.si_pid;
        send(channel, &sender, sizeof sender, MSG_NOSIGNAL);
    }
}

Witness witness_start(void)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return (Witness){-1, -1};
    pid_t pid = fork();
    if (!pid) {
        take_own_name();
        spawn_close_all_but(ends[1], -1);
        testify(ends[1]);
        _exit(0);
    }
    close(ends[1]);
    return (Witness){pid, ends[0]};
}

bool witness_has_seen(const Witness *witness, const siginfo_t *info)
{
    siginfo_t stop = {0};
    pid_t sender;

    if (witness->pid < 0)
        return false;
    // The group was stopped, and only this process continued.
    if (waitid(P_PID, (id_t)witness->pid, &stop, WSTOPPED | WNOHANG) == 0 && stop.si_pid)
        kill(witness->pid, SIGCONT);
    return send(witness->channel, &info->si_signo, sizeof info->si_signo, MSG_NOSIGNAL) > 0 &&
           read(witness->channel, &sender, sizeof sender) == sizeof sender &&
           sender == info->si_pid;
}

void witness_end(const Witness *witness)
{
    close(witness->channel);
    if (witness->pid > 0) {
        kill(witness->pid, SIGKILL);
        waitpid(witness->pid, NULL, 0);
    }
}
