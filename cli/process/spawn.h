// Starts a helper program and takes its output.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

enum { SPAWN_OUR_ERRORS = -1 };

typedef struct {
    const char *const *arguments;   // With a NULL after them. The first is looked up in PATH.
    const char *const *environment; // NULL for ours.
    int errors;                     // The descriptor for its standard error, or SPAWN_OUR_ERRORS.
    bool is_detached;               // In a session of its own, and with no input.
} Helper;

// Both return -1, with errno set, if the helper cannot be run. The second gives *OUTPUT the end of
// a pipe to read from.
pid_t spawn_into(const Helper *helper, int output);
pid_t spawn_piped(const Helper *helper, int *output);

// Like fork, but fails with a message. The child is killed if this process dies.
pid_t spawn_child(void);

// Returns the status as waitpid gives it.
int spawn_wait(pid_t pid);

// For a process that must hold no pipe open. Either may be -1.
void spawn_close_all_but(int first, int second);
