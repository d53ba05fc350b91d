#include "cli/process/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/status.h"

pid_t spawn_into(const Helper *helper, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t pid;

    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (helper->errors != SPAWN_OUR_ERRORS)
        posix_spawn_file_actions_adddup2(&actions, helper->errors, STDERR_FILENO);
    if (helper->is_detached) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    }
    int error = posix_spawnp(&pid, *helper->arguments, &actions, &attributes,
                             (char *const *)helper->arguments,
                             helper->environment ? (char *const *)helper->environment : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error ? -1 : pid;
}

pid_t spawn_piped(const Helper *helper, int *output)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    pid_t pid = spawn_into(helper, ends[1]);
    close(ends[1]);
    *output = ends[0];
    return pid;
}

pid_t spawn_child(void)
{
    pid_t pid = fork();

    if (pid < 0)
        fail("cannot start a process: %s", strerror(errno));
    if (!pid)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return pid;
}

int spawn_wait(pid_t pid)
{
    int status = 0;

    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void spawn_close_all_but(int first, int second)
{
    TextList paths = files_list("/proc/self/fd", "[0-9]*");

    ARRAY_FOR_EACH (path, paths) {
        int fd = (int)strtol(files_base_name(*path), NULL, 10);
        if (fd != first && fd != second)
            close(fd);
    }
    ARRAY_FREE(paths);
}
