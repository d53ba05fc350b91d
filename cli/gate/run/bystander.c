#include "cli/gate/run/bystander.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/process/spawn.h"

static void step_aside(int kept_descriptor)
{
    sigset_t all;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); // A sandbox may answer ptrace with SIGSYS.
    spawn_close_all_but(kept_descriptor, -1);
}

// A bystander is an orphan, so that no wait of the program's is kept waiting for it.
static bool adopts_orphans(void)
{
    int is_subreaper = 0;

    prctl(PR_GET_CHILD_SUBREAPER, &is_subreaper);
    return is_subreaper || getpid() == 1;
}

int bystander_start(void (*work)(void *context, int channel), void *context)
{
    int ends[2];

    if (adopts_orphans() || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    pid_t middle = fork();
    if (!middle) {
        if (!fork()) {
            step_aside(ends[1]);
            work(context, ends[1]);
        }
        _exit(0);
    }
    close(ends[1]);
    if (middle > 0)
        spawn_wait(middle);
    return ends[0];
}
