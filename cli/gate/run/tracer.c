#include "cli/gate/run/tracer.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/bystander.h"
#include "cli/gate/run/conflicts.h"
#include "cli/gate/run/new_image.h"
#include "cli/gate/run/note.h"
#include "cli/gate/run/roles.h"
#include "cli/support/files.h"

typedef struct {
    const Plan *plan;
    const char *folder, *stem;
    bool holds_prefix;
    pid_t launcher; // Until its own exec, about which it has decided itself.
    Map courses;    // By a program's path and its file.
} Tracer;

typedef enum { UNDECIDED, KEEP, RELEASE, HAND_OVER } Course;

static const char *note_unseen(const Tracer *tracer, const char *name, const char *cause)
{
    return note_write(tracer->folder, &(Note){ROLE_UNSEEN, name, cause, .passed_over = ""});
}

// A process that was killed at its stop has run nothing.
static void note_failure(const Tracer *tracer, pid_t pid, const char *name)
{
    const char *cause = word(strerror(errno));
    unsigned long unused;

    if (ptrace(PTRACE_GETEVENTMSG, pid, NULL, &unused) == 0)
        note_unseen(tracer, name, cause);
}

// The launcher removes the note, so it stays if the process never gets there.
static void hand_over(const Tracer *tracer, pid_t pid, const Executable *executable)
{
    const char *name = executable_name(executable->binary);
    const char *note = note_unseen(tracer, name, "it was killed, or changed its user or its root");
    const char *prefix[] = {word_format("%s/" LAUNCHER_NAME, tracer->plan->plugin_folder),
                            word_format(LOG_OPTION "%s" LOG_SUFFIX, tracer->stem),
                            word_format(HANDOVER_OPTION "%s" NOTE_SUFFIX, note), NULL};

    if (!new_image_divert(pid, executable, texts_of((char *const *)prefix)))
        note_failure(tracer, pid, name);
}

static Course decide(const Tracer *tracer, const Executable *executable)
{
    Role role = role_of(tracer->plan, executable, tracer->holds_prefix);

    if (executable->is_supported &&
        (role == ROLE_JUDGED || role == ROLE_PREFIX || role_is_loader(executable) ||
         role_is_valgrind(tracer->plan, executable) ||
         (role != ROLE_NATIVE && (tracer->holds_prefix || conflict_of(executable)))))
        return HAND_OVER;
    Note note = role_note(tracer->plan, executable, role);
    if (role != ROLE_NATIVE || *note.passed_over)
        note_write(tracer->folder, &note);
    return role == ROLE_NATIVE ? RELEASE : KEEP;
}

// As a program from memfd_create has none, or one that was deleted or is in another mount
// namespace.
static void note_lack_of_file(const Tracer *tracer, const char *path)
{
    if (files_below(path, tracer->plan->top_folder))
        note_unseen(tracer, executable_name(path), "its file is gone");
    else
        note_write(tracer->folder, &(Note){ROLE_FOLLOWED, executable_name(path), path,
                                           .passed_over = word_printable(path)});
}

// A suite starts the same few programs thousands of times, so each is decided and noted once.
static Course course_for(Tracer *tracer, const Executable *executable)
{
    struct stat file;

    if (stat(executable->binary, &file) != 0) {
        note_lack_of_file(tracer, executable->binary);
        return KEEP;
    }
    uint64_t version = (uintptr_t)executable->path ^ file.st_ino << 32 ^
                       (uint64_t)file.st_ctim.tv_sec << 30 ^ (uint64_t)file.st_ctim.tv_nsec;
    Course *course = words_obtain(&tracer->courses, (uintptr_t)files_absolute(executable->path),
                                  version, sizeof *course);
    if (*course == UNDECIDED)
        *course = decide(tracer, executable);
    return *course;
}

// Returns whether the process stays traced.
static bool follow_exec(Tracer *tracer, pid_t pid)
{
    if (pid == tracer->launcher) {
        tracer->launcher = 0;
        return true;
    }
    Executable executable = new_image_executable(pid);
    if (!executable.path) {
        note_failure(tracer, pid, "a program");
        return true;
    }
    Course course = course_for(tracer, &executable);
    if (course == HAND_OVER)
        hand_over(tracer, pid, &executable);
    return course == KEEP;
}

static bool stops_a_job(int signal)
{
    return signal == SIGSTOP || signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU;
}

static void trace(Tracer *tracer)
{
    int status;

    // Our folder is the last process's for a moment, and must not keep a mount busy.
    for (pid_t pid; chdir("/") == 0 && (pid = waitpid(-1, &status, __WALL)) > 0;) {
        if (!WIFSTOPPED(status))
            continue;
        int event = status >> 16, signal = WSTOPSIG(status);
        if (event == PTRACE_EVENT_EXEC)
            ptrace(follow_exec(tracer, pid) ? PTRACE_CONT : PTRACE_DETACH, pid, NULL, NULL);
        else if (event == PTRACE_EVENT_STOP && stops_a_job(signal))
            ptrace(PTRACE_LISTEN, pid, NULL, NULL);
        else
            ptrace(PTRACE_CONT, pid, NULL, (long)(event ? 0 : signal));
    }
}

static bool tell(int channel, pid_t pid)
{
    return send(channel, &pid, sizeof pid, MSG_NOSIGNAL) == sizeof pid;
}

// Zero if the other side has gone.
static pid_t hear(int channel)
{
    pid_t pid;

    return TEMP_FAILURE_RETRY(read(channel, &pid, sizeof pid)) == sizeof pid ? pid : 0;
}

// /proc may be missing, or be that of another namespace.
static bool can_look_into(pid_t pid)
{
    return files_are_same(word_format("/proc/%d/exe", pid), "/proc/self/exe") &&
           files_are_same(word_format("/proc/%d/exe", getpid()), "/proc/self/exe");
}

static void be_tracer(void *context, int channel)
{
    Tracer *tracer = context;
    const long options = PTRACE_O_TRACEEXEC | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                         PTRACE_O_TRACECLONE | PTRACE_O_EXITKILL;

    if (!tell(channel, getpid()) || !hear(channel) || !can_look_into(tracer->launcher) ||
        ptrace(PTRACE_SEIZE, tracer->launcher, NULL, options) != 0)
        return;
    tell(channel, tracer->launcher);
    close(channel);
    trace(tracer);
}

bool tracer_attach(const Plan *plan, const char *folder, const char *stem, Role role)
{
    Tracer tracer = {plan, folder, stem, role == ROLE_PREFIX, .launcher = getpid()};
    int channel = bystander_start(be_tracer, &tracer);

    if (channel < 0)
        return false;
    pid_t pid = hear(channel);
    if (pid)
        prctl(PR_SET_PTRACER, pid); // Yama lets only ancestors trace, unless it is told otherwise.
    bool is_attached = pid && tell(channel, pid) && hear(channel);
    close(channel);
    return is_attached;
}
