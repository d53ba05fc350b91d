#include "cli/live/target.h"

#include "grindkit_config.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/host.h"
#include "base/text.h"
#include "cli/process/process_status.h"
#include "cli/process/witness.h"
#include "cli/support/files.h"
#include "cli/support/words.h"

// How long a shell may take to reach the launcher, and the launcher to start the core's server.
enum { SECONDS_TO_LAUNCH = 1, SECONDS_TO_START = 20, MICROSECONDS_BETWEEN_TRIES = 50000 };

// Linux's PF_FORKNOEXEC and PF_EXITING.
enum { FORKED_WITHOUT_EXEC = 0x40, EXITING = 0x4 };

static const char *entry_of(const Target *target, const char *name)
{
    return word_format("/proc/%d/%s", target->pid, name);
}

static bool has_ended(ProcessStatus status)
{
    return !status.state || strchr("ZX", status.state) || status.flags & EXITING;
}

bool target_is_gone(const Target *target)
{
    return has_ended(process_status(target->pid));
}

// The number in COLUMN, from 0, of a line of /proc/PID/status, or -1.
static long status_number(const Target *target, const char *heading, int column)
{
    char *text = files_read(entry_of(target, "status"), NULL);
    char *rest = text ? strstr(text, heading) : NULL;
    long number = -1;

    rest = rest ? rest + strlen(heading) : NULL;
    for (int i = 0; rest && i <= column; i++)
        number = strtol(rest, &rest, 10);
    host_free(text);
    return number;
}

static const char *link_target(int folder, const char *name)
{
    char path[PATH_MAX];
    ssize_t length = readlinkat(folder, name, path, sizeof path - 1);

    if (length < 0)
        return NULL;
    path[length] = '\0';
    return word(path);
}

static const Tool *tool_of(const char *executable)
{
    const char *name = files_base_name(executable);
    const char *end = strstr(name, "-" VALGRIND_PLATFORM);

    return end ? tool_named(word_part(name, (size_t)(end - name))) : NULL;
}

// The core holds PREFIX-from-vgdb-to-PID-by-USER-on-HOST open, where each part may be anything.
static bool find_pipe(Target *target)
{
    const char *middle = word_format("-from-vgdb-to-%d-by-", target->pid);
    bool found = false;
    DIR *folder = opendir(entry_of(target, "fd"));

    for (struct dirent *entry; folder && !found && (entry = readdir(folder));) {
        const char *path = link_target(dirfd(folder), entry->d_name);
        const char *prefix_end = path ? strstr(files_base_name(path), middle) : NULL;
        const char *user = prefix_end ? prefix_end + strlen(middle) : NULL;
        const char *user_end = user ? strstr(user, "-on-") : NULL;
        if (!user_end)
            continue;
        target->pipe_prefix = word_part(path, (size_t)(prefix_end - path));
        target->pipe_user = word_part(user, (size_t)(user_end - user));
        target->pipe_host = word(user_end + strlen("-on-"));
        found = true;
    }
    if (folder)
        closedir(folder);
    return found;
}

bool target_holds_open(const Target *target, const char *path)
{
    const char *descriptors = entry_of(target, "fd");
    DIR *folder = opendir(descriptors);
    bool is_open = false;

    for (struct dirent *entry; folder && !is_open && (entry = readdir(folder));)
        is_open = files_are_same(path, word_format("%s/%s", descriptors, entry->d_name));
    if (folder)
        closedir(folder);
    return is_open;
}

// The core opens its pipes again for each visitor, and ends the program if it cannot.
static const char *fault_of_pipe(const Target *target, const char *direction)
{
    enum { FILE_SYSTEM_USER = 3 };
    const char *path = word_format("%s-%s-%d-by-%s-on-%s", target->pipe_prefix, direction,
                                   target->pid, target->pipe_user, target->pipe_host);
    long user = status_number(target, "\nUid:", FILE_SYSTEM_USER);
    struct stat ours, theirs;

    if (stat(path, &ours) != 0 ||
        stat(word_format("%s%s", entry_of(target, "root"), path), &theirs) != 0 ||
        ours.st_ino != theirs.st_ino || ours.st_dev != theirs.st_dev)
        return word_format("has lost the way to its pipe %s, which was removed or is outside its "
                           "root folder",
                           path);
    if (user > 0 && (uid_t)user != theirs.st_uid)
        return "has changed its user, and so cannot answer: run it with --dump-interval=1, and "
               "annotate its checkpoint";
    return NULL;
}

static bool has_argument(const Target *target, const char *wanted)
{
    TextList arguments = files_read_texts(entry_of(target, "cmdline"));
    bool is_found = false;

    ARRAY_FOR_EACH (argument, arguments)
        is_found |= strstr(*argument, wanted) != NULL;
    ARRAY_FREE(arguments);
    return is_found;
}

static bool is_launcher(const Target *target, const char *executable)
{
    const char *name = files_base_name(executable);

    return text_after(name, "grindkit") || text_after(name, "valgrind") ||
           (!strstr(name, VALGRIND_PLATFORM) && has_argument(target, VALGRIND_LAUNCHER));
}

// grindkit heap runs its program in a child, and waits for it.
static void follow_stand_in(Target *target)
{
    const char *executable = link_target(AT_FDCWD, entry_of(target, "exe"));
    TextList arguments = files_read_texts(entry_of(target, "cmdline"));
    bool is_stand_in = executable && text_after(files_base_name(executable), "grindkit") &&
                       arguments.count > 1 && text_equals(arguments.items[1], "heap");

    ARRAY_FREE(arguments);
    if (!is_stand_in)
        return;

    TextList processes = files_list("/proc", "[0-9]*");
    ARRAY_FOR_EACH (path, processes) {
        pid_t pid = (pid_t)strtol(files_base_name(*path), NULL, 10);
        ProcessStatus status = process_status(pid);
        if (status.parent == target->pid && !text_equals(status.name, WITNESS_NAME)) {
            target->pid = pid;
            break;
        }
    }
    ARRAY_FREE(processes);
}

// Why the process cannot be asked now, or NULL. Sets *PATIENCE to the age at which that is final.
static const char *obstacle(Target *target, ProcessStatus status, int *patience)
{
    const char *executable = link_target(AT_FDCWD, entry_of(target, "exe"));
    int error = errno;

    *patience = 0;
    if (!executable && error != ENOENT)
        return word_format("cannot be examined: %s (it must be a process of your own user)",
                           strerror(error));
    target->tool = executable ? tool_of(executable) : NULL;
    if (!target->tool) {
        *patience =
            executable && is_launcher(target, executable) ? SECONDS_TO_START : SECONDS_TO_LAUNCH;
        return "no longer runs under a tool of ours: start top again to sample it";
    }

    if (find_pipe(target)) {
        const char *fault = fault_of_pipe(target, "from-vgdb-to");
        return fault ? fault : fault_of_pipe(target, "to-vgdb-from");
    }
    if (has_argument(target, "--vgdb=no"))
        return "takes no requests: start it without --vgdb=no";
    *patience = status.flags & FORKED_WITHOUT_EXEC ? SECONDS_TO_LAUNCH : SECONDS_TO_START;
    return status.flags & FORKED_WITHOUT_EXEC
               ? "was forked and takes no requests: start its parent with --trace-children=yes"
               : "takes no requests: start it with --vgdb=yes";
}

TargetState target_examine(Target *target)
{
    // The pipe is also closed for a moment after each visit.
    for (int spare_tries = 4;; usleep(MICROSECONDS_BETWEEN_TRIES)) {
        follow_stand_in(target);

        ProcessStatus status = process_status(target->pid);
        int patience;

        if (has_ended(status))
            return TARGET_GONE;
        target->reason = obstacle(target, status, &patience);
        if (!target->reason)
            return status.state == 'T' ? TARGET_STOPPED : TARGET_READY;
        if (status.age >= patience && !spare_tries--)
            return TARGET_UNREACHABLE;
    }
}
