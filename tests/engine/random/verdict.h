// Compares the engine's registers with the processor's, and reports a difference.
#pragma once

#include "tests/engine/random/sequence.h"

// What a failure prints.
void verdict_set_subject(const Sequence *sequence, uint64_t seed, unsigned number);

// Prints the message, the seed and a disassembly, and ends the process.
_Noreturn __attribute__((format(printf, 1, 2))) void verdict_fail(const char *format, ...);

void verdict_equal(const char *what, uint64_t found, uint64_t expected);

typedef struct {
    bool is_in_callback; // The x87 registers are still loaded, and not in engine_cpu.
    bool has_faulted;    // A gather, a load of all vectors or an x87 instruction may be half done.
} Moment;

// Only what the code provably overwrites before it reads it may differ.
void verdict_compare_cpu(const EngineCpu *expected, Moment moment);
