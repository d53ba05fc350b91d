// Branch prediction, with the rules and table sizes of Cachegrind so that the counts compare.
//
// Conditional: two-bit saturating counters, starting at "not taken", chosen by the last seven
// outcomes and the low seven bits of the address. Indirect: the last target seen, chosen by the
// low nine bits of the address. Returns are taken to be always predicted. Address bits that
// are zero in every instruction are left out.
#pragma once

#include "base/architecture.h"
#include "base/compiler.h"
#include "base/exit_counts.h"

enum { PREDICTOR_HISTORY_BITS = 7, PREDICTOR_ADDRESS_BITS = 7, PREDICTOR_TARGET_COUNT = 512 };

// A zeroed predictor is ready.
typedef struct {
    uint64_t history;
    uint8_t counters[1 << PREDICTOR_HISTORY_BITS][1 << PREDICTOR_ADDRESS_BITS];
    uint64_t targets[PREDICTOR_TARGET_COUNT];
} Predictor;

// The address of the branch's counts, with the outcome in the lowest bit.
typedef uintptr_t BranchRecord;

static inline BranchRecord branch_record(ExitCounts *branch, bool taken)
{
    return (uintptr_t)branch | taken;
}

// Always learns, and counts the executions and mispredictions if COUNTS.
void predictor_run_conditional(Predictor *predictor, const BranchRecord *records, size_t count,
                               bool counts);

// The prediction for the indirect branch at ADDRESS, which the caller replaces by the real target.
static inline uint64_t *predictor_last_target(Predictor *predictor, uint64_t address)
{
    return &predictor->targets[(address >> INSTRUCTION_ALIGNMENT_BITS) % PREDICTOR_TARGET_COUNT];
}
