// Runs a sequence on the processor, and records what the engine's run must match.
#pragma once

#include <signal.h>

#include "tests/engine/random/sequence.h"

// An instruction, or one element of a string instruction, or its finding %rcx zero.
typedef struct {
    EngineCpu cpu;     // Before it.
    uint64_t position; // How many instructions have been completed.
    int signal;        // That it raises. The run goes on after it.
    uint64_t fault_address;
    EngineCpu at_fault; // It may have set flags of exceptions.
} Step;

typedef struct {
    Step steps[MOST_STEPS]; // Unless the sequence is stepped, only those that fault. Then its end.
    size_t count;
    Storage storage;
} Trace;

typedef void FaultHandler(int signal, siginfo_t *details, ucontext_t *context);

// Takes over the signals of faults. ELSEWHERE gets those that come while no trace is recorded.
void trace_start(FaultHandler *elsewhere);

// Returns false if the trace is too long.
bool trace_record(Trace *result, const Sequence *program);
