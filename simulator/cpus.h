// The caches of some common processors, as one core sees them.
#pragma once

#include "simulator/geometry.h"

typedef struct {
    Geometry i1, d1, ll;
} CpuCaches;

#define CPU_NAMES "generic|skylake|icelake|alderlake|zen2|zen3|zen4|zen5|neoverse-n1"

// NULL if NAME is none of CPU_NAMES.
const CpuCaches *cpu_named(const char *name);
