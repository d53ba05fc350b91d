#include "simulator/predictor.h"

enum { HISTORIES = 1 << PREDICTOR_HISTORY_BITS, ADDRESSES = 1 << PREDICTOR_ADDRESS_BITS };

// The loop has no branch that depends on the outcomes, which the host could not predict either.
void predictor_run_conditional(Predictor *predictor, const BranchRecord *records, size_t count,
                               bool counts)
{
    // By counter plus outcome. Counters are stored doubled, to make that one addition.
    static const uint8_t next_counter[8] = {0, 2, 0, 4, 2, 6, 4, 6};
    static const uint8_t mispredicts[8] = {0, 1, 0, 1, 1, 0, 1, 0}, uncounted[8];
    const uint8_t *mispredictions = counts ? mispredicts : uncounted;
    uint64_t history = predictor->history;

#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        uint64_t taken = records[i] & 1;
        ExitCounts *branch = (ExitCounts *)(records[i] - taken);
        uint64_t place = branch->address >> INSTRUCTION_ALIGNMENT_BITS;
        uint8_t *counter = &predictor->counters[history][place % ADDRESSES];
        uint64_t step = *counter + taken;

        // The store between the two sums keeps the compiler from joining them in a slower vector.
        branch->executions += counts;
        *counter = next_counter[step];
        branch->mispredictions += mispredictions[step];
        history = (history * 2 + taken) % HISTORIES;
    }
    predictor->history = history;
}
