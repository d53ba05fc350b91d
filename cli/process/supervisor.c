#include "cli/process/supervisor.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/process/launch.h"
#include "cli/process/process_status.h"
#include "cli/process/workspace.h"
#include "cli/support/files.h"
#include "cli/support/status.h"

enum {
    TICK_MILLISECONDS = 250,
    QUIET_SECONDS = 2,       // Before a progress line appears.
    LAST_WORDS_SECONDS = 5,  // Between SIGTERM and SIGKILL, for the tools to write their results.
    INTERRUPTED_SECONDS = 1, // The same after Ctrl-C, for the programs to clean up.
    MOST_ANCESTORS = 1000,
};

typedef struct {
    const Job *job;
    Streams streams;
    pid_t command; // Zero once it has ended.
    int interruption;
    double start, deadline, last_output;
    bool is_ending, shows_progress;
    JobOutcome outcome;
} Supervision;

// Orphans become our children, so this reaches those in other groups and sessions too.
static void signal_descendants(int signal_number)
{
    TextList processes = files_list("/proc", "[0-9]*");

    ARRAY_FOR_EACH (path, processes) {
        pid_t pid = (pid_t)strtol(files_base_name(*path), NULL, 10), self = getpid();
        pid_t ancestor = process_status(pid).parent;
        for (int i = 0; ancestor && ancestor != self && i < MOST_ANCESTORS; i++)
            ancestor = process_status(ancestor).parent;
        if (ancestor == self)
            kill(pid, signal_number);
    }
    ARRAY_FREE(processes);
}

static void begin_ending(Supervision *supervision, unsigned seconds)
{
    signal_descendants(SIGTERM);
    supervision->is_ending = true;
    supervision->deadline = process_clock() + seconds;
}

static void enforce_deadline(Supervision *supervision)
{
    if (!supervision->deadline || process_clock() < supervision->deadline)
        return;
    if (supervision->is_ending) {
        signal_descendants(SIGKILL);
        return;
    }
    supervision->outcome.timed_out = supervision->command;
    supervision->outcome.left_stragglers = !supervision->command;
    begin_ending(supervision, LAST_WORDS_SECONDS);
}

static void add_usage(JobOutcome *outcome, const struct rusage *usage)
{
    outcome->cpu_microseconds +=
        (uint64_t)((usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000000 +
                   usage->ru_utime.tv_usec + usage->ru_stime.tv_usec);
    outcome->page_faults += (uint64_t)(usage->ru_minflt + usage->ru_majflt);
    outcome->context_switches += (uint64_t)(usage->ru_nvcsw + usage->ru_nivcsw);
}

// Returns false when no process is left.
static bool reap(Supervision *supervision)
{
    struct rusage usage;
    int status;
    pid_t pid;

    while ((pid = wait4(-1, &status, WNOHANG, &usage)) > 0) {
        if (pid == supervision->streams.feeder) {
            streams_end_feeder(&supervision->streams, status);
            continue;
        }
        add_usage(&supervision->outcome, &usage);
        if (pid == supervision->command) {
            supervision->command = 0;
            supervision->outcome.wait_status = status;
            supervision->outcome.seconds = process_clock() - supervision->start;
            streams_stop_feeding(&supervision->streams);
            if (!supervision->deadline)
                supervision->deadline = process_clock() + STRAGGLER_SECONDS;
        }
    }
    return pid == 0;
}

static void erase_progress(Supervision *supervision)
{
    if (supervision->shows_progress)
        fputs("\r\033[K", stderr);
    supervision->shows_progress = false;
}

// The cursor goes back to the start, so that what the command prints replaces the line.
static void show_progress(Supervision *supervision)
{
    const Job *job = supervision->job;
    const char *terminal = getenv("TERM");
    double now = process_clock();

    if (!job->label || now < supervision->last_output + QUIET_SECONDS || !isatty(STDERR_FILENO) ||
        (terminal && text_equals(terminal, "dumb")))
        return;
    unsigned seconds = (unsigned)(now - supervision->start);
    fprintf(stderr, "\r\033[K%s, %u:%02u%s\r", job->label, seconds / 60, seconds % 60,
            job->progress ? job->progress(job) : "");
    supervision->shows_progress = true;
    supervision->last_output = now - QUIET_SECONDS + 1;
}

static void await_event(Supervision *supervision, int signals)
{
    struct pollfd sources[] = {{signals, .events = POLLIN},
                               {supervision->streams.relayed_output, .events = POLLIN}};
    struct signalfd_siginfo signal;

    poll(sources, COUNT_OF(sources), TICK_MILLISECONDS);
    if (sources[1].revents) {
        erase_progress(supervision);
        streams_relay(&supervision->streams);
        supervision->last_output = process_clock();
    }
    if (sources[0].revents && read(signals, &signal, sizeof signal) == sizeof signal &&
        signal.ssi_signo != SIGCHLD && !supervision->interruption) {
        supervision->interruption = (int)signal.ssi_signo;
        begin_ending(supervision, INTERRUPTED_SECONDS);
    }
}

static pid_t start_command(const Job *job, const Streams *streams)
{
    pid_t pid = spawn_child();

    if (pid) {
        streams_leave_to_command(streams);
        return pid;
    }
    workspace_enter_child();
    streams_enter_command(streams);
    if (job->tool)
        launch_plugin(job->tool, false, (char *const *)job->arguments);
    execvp(job->arguments[0], (char *const *)job->arguments);
    fail("cannot run %s: %s", job->arguments[0], strerror(errno));
}

JobOutcome supervisor_run(const Job *job)
{
    int signals = signalfd(-1, workspace_signals(), SFD_CLOEXEC);

    if (signals < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        fail("cannot watch over the command: %s", strerror(errno));
    Supervision supervision = {job, streams_open(&job->streams), .start = process_clock()};
    supervision.last_output = supervision.start;
    if (job->timeout_seconds)
        supervision.deadline = supervision.start + (double)job->timeout_seconds;
    supervision.command = supervision.outcome.pid = start_command(job, &supervision.streams);
    while (reap(&supervision)) {
        enforce_deadline(&supervision);
        show_progress(&supervision);
        await_event(&supervision, signals);
    }
    erase_progress(&supervision);
    streams_close(&supervision.streams);
    close(signals);
    if (supervision.interruption)
        workspace_abandon(supervision.interruption);
    if (supervision.streams.lost_input)
        fail("cannot keep the command's input in %s (set TMPDIR to a folder with room)",
             job->streams.spool);
    return supervision.outcome;
}

const char *supervisor_describe_ending(const JobOutcome *outcome)
{
    int status = outcome->wait_status;

    if (outcome->timed_out)
        return word("did not finish in time");
    if (WIFEXITED(status))
        return word_format("exited with status %d", WEXITSTATUS(status));
    return word_format("died of signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
}
