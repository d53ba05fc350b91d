// The hardware column, from a process that is already running.
#pragma once

#include "cli/counters/counter.h"
#include "cli/counters/running.h"

// Counts for SECONDS, or until the process ends or the user interrupts. Fails, with the remedy, if
// the kernel refuses.
Measurement attached_measure(pid_t pid, double seconds);
