// A process that something else started, to which events are attached.
#pragma once

#include <sys/types.h>

#include "cli/support/words.h"

// In place of a process.
enum { EVERY_PROCESS = -1 };

typedef ARRAY(pid_t) ThreadList;

// Fails, pointing to the help of COMMAND, unless TEXT could be a process ID.
pid_t running_parse_pid(const char *text, const char *command);

// Fails with the cause unless PID is a process that has not ended.
void running_require(pid_t pid);

// Those that have not ended, oldest first.
ThreadList running_threads(pid_t pid);

// How many of those are not among BEFORE.
size_t running_count_new_threads(pid_t pid, const ThreadList *before);

// A thread of the process that has not ended, or 0. The first may end before the others, and /proc
// then says little of the process under its own number.
pid_t running_thread(pid_t pid);

// Words. A thread of the kernel has only its name.
TextList running_command(pid_t pid);
const char *running_thread_name(pid_t thread); // NULL if it has gone.

// Each thread takes a descriptor for each event, so the soft limit is raised to the hard one.
void running_allow_many_files(void);

typedef enum { WAITED_IN_FULL, WAITED_FOR_END, WAITED_FOR_SIGNAL } WaitEnding;

// Waits for SECONDS, the end of the process, Ctrl-C or SIGTERM. Calls ATTEND, unless that is NULL,
// many times a second.
WaitEnding running_await(pid_t pid, double seconds, void (*attend)(void *context), void *context);
