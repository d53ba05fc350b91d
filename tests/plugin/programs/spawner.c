// usage: spawner CASE... Prints what posix_spawn says of each, and how its child ended.
// A case is one of the words below, or else the path of a program.
#define _GNU_SOURCE
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_ARGUMENT = 128 << 10, MANY = 64 };

static char text[LONGEST_ARGUMENT + 1];

static int spawn(const char *name, pid_t *child)
{
    char *arguments[MANY + 1] = {"child"};
    const char *path = "/bin/true";
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int writer = -1;

    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    if (!strcmp(name, "open")) {
        posix_spawn_file_actions_addopen(&actions, 0, "/dev/null/below", O_RDONLY, 0);
    } else if (!strcmp(name, "dup2")) {
        posix_spawn_file_actions_adddup2(&actions, 99, 0);
    } else if (!strcmp(name, "chdir")) {
        posix_spawn_file_actions_addchdir_np(&actions, "missing");
    } else if (!strcmp(name, "group")) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        posix_spawnattr_setpgroup(&attributes, -1);
    } else if (!strcmp(name, "long-argument")) {
        arguments[1] = text;
    } else if (!strcmp(name, "longest-argument")) {
        arguments[1] = text + 1;
    } else if (!strcmp(name, "many-arguments")) {
        for (int i = 1; i < MANY; i++)
            arguments[i] = text + 1;
    } else {
        path = name;
        writer = strstr(name, "busy") ? open(name, O_WRONLY) : -1;
    }
    int error = posix_spawnp(child, path, &actions, &attributes, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (writer >= 0)
        close(writer);
    return error;
}

int main(int argc, char **argv)
{
    char *volatile held = malloc(1); // Only by a frame that the child does not run on.

    memset(text, 'x', LONGEST_ARGUMENT);
    for (int i = 1; i < argc; i++) {
        pid_t child;
        int status = 0, error = spawn(argv[i], &child);
        if (!error)
            waitpid(child, &status, 0);
        dprintf(STDOUT_FILENO, "%s: %s, status %d\n", argv[i], strerror(error), status);
    }
    free(held);
    return wait(NULL) != -1;
}
