#include "simulator/predictor.h"

enum { HISTORY_COUNT = 1 << PREDICTOR_HISTORY_BITS };

void predictor_prepare(Passage *passage)
{
    passage->conditional_branches = 1;
    passage->first_counter =
        (uint16_t)(passage->exit.address % (1 << PREDICTOR_ADDRESS_BITS) * HISTORY_COUNT);
}

// The loop has no branch that depends on the outcomes, which the host could not predict either.
void predictor_run_conditional(Predictor *predictor, const PassageRecord *records, size_t count,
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
        Passage *passage = record_passage(records[i]);
        uint8_t *counter = &predictor->counters[passage->first_counter + history];
        uint64_t step = *counter + taken;

        *counter = next_counter[step];
        passage->exit.mispredictions += mispredictions[step];
        history = (history * 2 + taken) % HISTORY_COUNT;
    }
    predictor->history = history;
}
