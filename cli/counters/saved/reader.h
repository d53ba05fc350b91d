#pragma once

#include "cli/counters/pmu_model.h"

// The hardware column, from the output of perf stat: plain, -x or -j. "-" is standard input. Fails
// with the line and the cause. *MODEL is what the file shows of its processor, which is often
// nothing.
Measurement saved_read(const char *path, PmuModel *model);
