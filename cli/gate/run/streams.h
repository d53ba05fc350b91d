// The command's standard input and output, made the same for every run.
#pragma once

#include <sys/types.h>

typedef struct {
    int input, output;  // For the command; -1 where it shares the gate's.
    int relayed_output; // What the command writes arrives here, or -1.
    pid_t feeder;       // The process that provides the input, or 0.
} Streams;

// If the command runs more than once, SPOOL names a file that keeps its input; otherwise it is
// NULL.
Streams streams_open(const char *spool);

// After the fork, on either side.
void streams_enter_command(const Streams *streams);
void streams_leave_to_command(const Streams *streams);

// Passes on some of what has arrived. Call when relayed_output is readable.
void streams_relay(Streams *streams);

void streams_stop_feeding(Streams *streams);
void streams_close(Streams *streams);
