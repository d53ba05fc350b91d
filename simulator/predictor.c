#include "simulator/predictor.h"

// The loop has no branch that depends on the outcomes, which the host could not predict either.
void predictor_run_conditional(Predictor *predictor, const BranchRecord *records, size_t count,
                               bool counts)
{
    static const uint8_t next_state[4][2] = {{0, 1}, {0, 2}, {1, 3}, {2, 3}};
    uint64_t history = predictor->history;

    for (size_t i = 0; i < count; i++) {
        uint64_t taken = records[i] & 1;
        ExitCounts *branch = (ExitCounts *)(records[i] - taken);
        uint64_t index = history % (1 << PREDICTOR_HISTORY_BITS) << PREDICTOR_ADDRESS_BITS |
                         branch->address % (1 << PREDICTOR_ADDRESS_BITS);
        uint64_t state = predictor->counters[index];

        predictor->counters[index] = next_state[state][taken];
        branch->executions += counts;
        branch->mispredictions += ((state >> 1) ^ taken) & counts;
        history = history * 2 + taken;
    }
    predictor->history = history;
}
