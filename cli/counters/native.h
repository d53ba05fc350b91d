// The hardware column, from running the command here.
#pragma once

#include "cli/counters/counter.h"
#include "cli/process/supervisor.h"

// Only the first of the RUNS shows its output, as the job's plan says. The workspace must be open.
Measurement native_measure(Job job, uint64_t runs);

// Takes how a run ended into MEASUREMENT. NAME is for the notes: "native".
void measurement_add_outcome(Measurement *measurement, const JobOutcome *outcome, const char *name);
