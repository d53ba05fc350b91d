// For a command that runs a program and has something to say afterwards, and so cannot become it.
// This process stands in for its child: it passes signals on, stops when that stops, and ends as
// that ended.
#pragma once

#include <sys/types.h>

// Like fork. The child has the signals as they were, and is killed if this process is.
pid_t stand_in_fork(void);

// Closes every descriptor but KEPT and standard error, so that a pipe ends when the child closes
// it. Returns when the child has ended, and leaves it for spawn_wait. Signals stay blocked.
void stand_in_await(pid_t child, int kept);

__attribute__((noreturn)) void stand_in_end(int wait_status);
