#pragma once

#include "cli/counters/counter.h"

// The hardware column, from the output of perf stat: plain, -x or -j. "-" is standard input. Fails
// with the line and the cause.
Measurement saved_read(const char *path);
