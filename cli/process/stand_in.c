#include "cli/process/stand_in.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/process/spawn.h"
#include "cli/process/witness.h"

pid_t stand_in_fork(void)
{
    struct sigaction on_child;
    sigset_t all, blocked_before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &blocked_before);
    // If it is ignored, the kernel keeps no exit status.
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &on_child);

    pid_t pid = spawn_child();
    if (!pid) {
        sigaction(SIGCHLD, &on_child, NULL);
        sigprocmask(SIG_SETMASK, &blocked_before, NULL);
    }
    return pid;
}

static void suffer(int signal_number)
{
    sigset_t only;

    sigemptyset(&only);
    sigaddset(&only, signal_number);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    sigprocmask(SIG_BLOCK, &only, NULL);
}

// A terminal signals the whole group, and so has reached the child already; but it tells only the
// leader of the session of a hang-up. A timer that came with the exec is this process's alone.
static bool has_missed_child(const siginfo_t *info, pid_t child, const Witness *witness)
{
    if (witness_has_seen(witness, info) && getpgid(child) == getpgrp())
        return false;
    if (info->si_code == SI_KERNEL)
        return info->si_signo == SIGALRM || (info->si_signo == SIGHUP && getsid(0) == getpid());
    return info->si_code <= SI_USER && info->si_pid != child;
}

static void pass_signals_on(pid_t child, const Witness *witness)
{
    sigset_t all;

    sigfillset(&all);
    for (;;) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid)
            return;
        // Whoever sent SIGSTOP will wake only the child.
        if (waitid(P_PID, (id_t)child, &info, WSTOPPED | WNOHANG) == 0 && info.si_pid &&
            info.si_status != SIGSTOP)
            suffer(info.si_status);
        if (sigwaitinfo(&all, &info) < 0 || !has_missed_child(&info, child, witness))
            continue;
        if (info.si_code == SI_QUEUE)
            sigqueue(child, info.si_signo, info.si_value);
        else
            kill(child, info.si_signo);
    }
}

void stand_in_await(pid_t child, int kept)
{
    spawn_close_all_but(kept, STDERR_FILENO);
    Witness witness = witness_start();
    pass_signals_on(child, &witness);
    witness_end(&witness);
}

void stand_in_end(int wait_status)
{
    if (WIFSIGNALED(wait_status)) {
        prctl(PR_SET_DUMPABLE, 0); // Valgrind has written the core file that matters.
        suffer(WTERMSIG(wait_status));
    }
    exit(WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status));
}
