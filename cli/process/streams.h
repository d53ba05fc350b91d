// The command's standard input and output, made the same for every run.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef enum {
    OUTPUT_SHARED, // Ours, but through a pipe if that is a terminal.

    // Always through a pipe, because some programs do less work for a file or for /dev/null.
    OUTPUT_PIPED,
    OUTPUT_PIPED_TO_ERRORS,
    OUTPUT_DROPPED,
} OutputRoute;

// A zeroed plan shares all three streams.
typedef struct {
    const char *spool;     // If the command runs more than once: a file that keeps its input.
    bool repeats_terminal; // The spool also keeps what is typed.
    bool has_no_input;
    OutputRoute output;
    const char *output_file, *error_file; // If named, they take those streams.
} StreamPlan;

typedef struct {
    int of_command[3];  // By the standard descriptors; -1 where it shares ours.
    int relayed_output; // What the command writes arrives here, or -1.
    int destination;    // It is passed on to this, or dropped for -1.
    pid_t feeder;       // The process that provides the input, or 0.
    bool lost_input;    // The spool could not take it all.
} Streams;

Streams streams_open(const StreamPlan *plan);

// After the fork, on either side.
void streams_enter_command(const Streams *streams);
void streams_leave_to_command(const Streams *streams);

// Passes on some of what has arrived. Call when relayed_output is readable.
void streams_relay(Streams *streams);

// Call if someone else has waited for the feeder.
void streams_end_feeder(Streams *streams, int wait_status);

void streams_stop_feeding(Streams *streams);
void streams_close(Streams *streams);
