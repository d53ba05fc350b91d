// The events of --collect-bus and --collect-systime. Each has a clock beside those of the
// simulation, and so reaches calls and paths as a simulated event does.
#pragma once

#include "callcount/model/program.h"
#include "plugin/core.h"

// Call once the command line is read.
void collected_start(void);

// The running thread has completed the atomic instruction at SITE.
void collected_count_bus_event(const Site *site);

void collected_before_syscall(UInt number, const UWord *arguments);
void collected_after_syscall(ThreadId thread);

// In the child of a fork, whose system call was the parent's.
void collected_disown_syscall(ThreadId survivor);

void collected_add_columns(EventLayout *layout);

// The lines of the header that give the units.
void collected_describe(Writer *writer);
