// Tells a signal that was sent to this process's whole group from one for it alone, which the
// kernel does not. A witness is an idle child in the same group, with all signals blocked. Being
// the younger, it gets a signal to the group first.
#pragma once

#include <signal.h>
#include <stdbool.h>

#define WITNESS_NAME "signal-witness"

typedef struct {
    pid_t pid;
    int channel;
} Witness;

// Call with all signals blocked. Without room for another process, the witness sees nothing.
Witness witness_start(void);

// Ask about each signal that arrives, so that the witness keeps none.
bool witness_has_seen(const Witness *witness, const siginfo_t *info);

void witness_end(const Witness *witness);
