// Tells which model of PMU counted. Each of these gives PMU_UNKNOWN if it cannot tell.
#pragma once

#include "cli/counters/pmu_model.h"

PmuModel identify_host(void);

// From the value of --pmu. Fails unless that is a model's name, or "host".
PmuModel identify_by_name(const char *name);

// From a value of cachesim's --cpu.
PmuModel identify_by_cpu(const char *cpu);

// From the name of a PMU in Linux, such as "cpu_atom".
PmuModel identify_by_device(const char *device);
