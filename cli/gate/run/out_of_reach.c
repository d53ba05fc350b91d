#include "cli/gate/run/out_of_reach.h"

#include <fnmatch.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/gate/run/exec_watch.h"
#include "cli/gate/run/note.h"
#include "cli/gate/run/roles.h"
#include "cli/process/process_status.h"
#include "cli/process/spawn.h"
#include "cli/process/stand_in.h"
#include "cli/support/files.h"

typedef struct {
    const Plan *plan;
    const char *folder, *name;
} Starter;

static const char *note_start(const Starter *starter, const char *deed)
{
    return note_write(starter->folder,
                      &(Note){ROLE_OUT_OF_REACH, starter->name, deed, .passed_over = ""});
}

// A loader or Valgrind runs its program without an exec.
static void judge_exec(void *context, const char *path)
{
    const Starter *starter = context;

    if (!path) {
        note_start(starter, "started a program that the gate could not see");
        return;
    }
    Executable program = executable_at(path);
    Role role = role_of(starter->plan, &program, false);
    if (role == ROLE_JUDGED || role == ROLE_UNSUPPORTED || role_is_loader(&program) ||
        role_is_valgrind(starter->plan, &program))
        note_start(starter, word_format("started %s", executable_name(program.binary)));
}

// CHILD has ended. An exec has changed its name, a child that it waited for has left its page
// faults, and any other has become ours.
static bool has_started_anything(pid_t child, const char *path, int *wait_status)
{
    ProcessStatus status = process_status(child);

    *wait_status = spawn_wait(child);
    return strncmp(status.name, files_base_name(path), sizeof status.name - 1) != 0 ||
           status.faults_of_children || waitpid(-1, NULL, WNOHANG) >= 0;
}

// Nothing can look into a privileged process, but its parent can tell afterwards whether it was
// alone. The note stays if this process is killed.
static void stand_in_for_privileged(const Starter *starter, const char *path)
{
    const char *note =
        note_start(starter, "is privileged, and started a program that the gate could not see");
    int wait_status;

    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t child = stand_in_fork();
    if (!child)
        return;
    stand_in_await(child, -1);
    if (!has_started_anything(child, path, &wait_status))
        unlink(word_format("%s" NOTE_SUFFIX, note));
    stand_in_end(wait_status);
}

void out_of_reach_prepare(const Plan *plan, const char *folder, const char *name, const char *path,
                          Conflict conflict)
{
    Starter starter = {plan, folder, name};

    ARRAY_FOR_EACH (pattern, plan->excluded)
        if (text_after(*pattern, "what ") &&
            fnmatch(*pattern, word_format(WHAT_IT_STARTS, name), 0) == 0)
            return;
    if (conflict == CONFLICT_OF_PRIVILEGES)
        stand_in_for_privileged(&starter, path);
    else if (!exec_watch_start(judge_exec, &starter))
        note_start(&starter, "may have started a program that the gate could not see");
}
