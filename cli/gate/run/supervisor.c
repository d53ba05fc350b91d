#include "cli/gate/run/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/files.h"
#include "cli/findings/words.h"
#include "cli/gate/run/plan.h"
#include "cli/gate/run/streams.h"
#include "cli/gate/run/workspace.h"
#include "cli/status.h"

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

static double seconds_now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// Zero if the process is gone.
static uint64_t parent_of(uint64_t pid)
{
    char *path = text_join("/proc/", text_decimal(pid).text, "/stat", NULL);
    size_t size;
    char *status = files_read(path, &size);
    const char *cursor = status ? strrchr(status, ')') : NULL;
    uint64_t parent = 0;

    if (cursor && strlen(cursor) > strlen(") S ")) {
        cursor += strlen(") S ");
        text_read_number(&cursor, &parent);
    }
    host_free(status);
    host_free(path);
    return parent;
}

// Orphans become the gate's children, so this reaches those in other groups and sessions too.
static void signal_descendants(int signal_number)
{
    DIR *processes = opendir("/proc");
    uint64_t self = (uint64_t)getpid(), pid;

    if (!processes)
        fail("cannot read /proc to end the command: %s", strerror(errno));
    for (const struct dirent *member; (member = readdir(processes));) {
        const char *name = member->d_name;
        if (!text_read_number(&name, &pid))
            continue;
        uint64_t ancestor = parent_of(pid);
        for (int i = 0; ancestor && ancestor != self && i < MOST_ANCESTORS; i++)
            ancestor = parent_of(ancestor);
        if (ancestor == self)
            kill((pid_t)pid, signal_number);
    }
    closedir(processes);
}

static void begin_ending(Supervision *supervision, unsigned seconds)
{
    signal_descendants(SIGTERM);
    supervision->is_ending = true;
    supervision->deadline = seconds_now() + seconds;
}

static void enforce_deadline(Supervision *supervision)
{
    if (!supervision->deadline || seconds_now() < supervision->deadline)
        return;
    if (supervision->is_ending) {
        signal_descendants(SIGKILL);
        return;
    }
    supervision->outcome.timed_out = supervision->command;
    supervision->outcome.left_stragglers = !supervision->command;
    begin_ending(supervision, LAST_WORDS_SECONDS);
}

// Returns false when no process is left.
static bool reap(Supervision *supervision)
{
    int status;
    pid_t pid;

    while ((pid = waitpid(-1, &status, WNOHANG)) > 0) {
        if (pid == supervision->streams.feeder) {
            supervision->streams.feeder = 0;
        } else if (pid == supervision->command) {
            supervision->command = 0;
            supervision->outcome.wait_status = status;
            streams_stop_feeding(&supervision->streams);
            if (!supervision->deadline)
                supervision->deadline = seconds_now() + STRAGGLER_SECONDS;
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
    const char *terminal = getenv("TERM");
    double now = seconds_now();

    if (now < supervision->last_output + QUIET_SECONDS || !isatty(STDERR_FILENO) ||
        (terminal && text_equals(terminal, "dumb")))
        return;
    TextList notes = workspace_list(supervision->job->folder, NOTE_SUFFIX);
    unsigned seconds = (unsigned)(now - supervision->start);
    fprintf(stderr, "\r\033[Kgate: measuring %s, %u:%02u, %s followed\r", supervision->job->label,
            seconds / 60, seconds % 60, word_counted(notes.count, "program"));
    ARRAY_FREE(notes);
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
        supervision->last_output = seconds_now();
    }
    if (sources[0].revents && read(signals, &signal, sizeof signal) == sizeof signal &&
        signal.ssi_signo != SIGCHLD && !supervision->interruption) {
        supervision->interruption = (int)signal.ssi_signo;
        begin_ending(supervision, INTERRUPTED_SECONDS);
    }
}

static pid_t start_command(const Job *job, const Streams *streams)
{
    pid_t pid = fork();

    if (pid < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (pid) {
        streams_leave_to_command(streams);
        return pid;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    workspace_enter_child();
    streams_enter_command(streams);
    execv(job->arguments[0], (char *const *)job->arguments);
    fail("cannot run %s: %s", job->arguments[0], strerror(errno));
}

JobOutcome supervisor_run(const Job *job)
{
    int signals = signalfd(-1, workspace_signals(), SFD_CLOEXEC);

    if (signals < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        fail("cannot watch over the command: %s", strerror(errno));
    Supervision supervision = {job, streams_open(job->spool), .start = seconds_now()};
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
    return supervision.outcome;
}
