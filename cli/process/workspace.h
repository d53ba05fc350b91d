// A private temporary folder, which is removed however we end, short of SIGKILL.
#pragma once

#include <signal.h>
#include <stdbool.h>

// From now until workspace_close, the signals that would end us are blocked.
const char *workspace_open(void);

// A signal that came meanwhile ends the process here.
void workspace_close(void);

// Removes the folder, and dies of the signal.
__attribute__((noreturn)) void workspace_abandon(int signal_number);

// The signals that are blocked, and SIGCHLD.
const sigset_t *workspace_signals(void);

// In a forked child: restores the signals, and leaves the folder to the parent.
void workspace_enter_child(void);

// Whether a plugin wrote the file RESULT to its end. One that is killed does not.
bool workspace_is_finished(const char *result);
