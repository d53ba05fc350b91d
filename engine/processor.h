// What the processor offers, and the two bases that only the kernel could set on older ones.
#pragma once

#include "base/compiler.h"

bool processor_runs_avx512(void);

// Writing a base is slow, so these look first.
void processor_set_fs_base(uint64_t base);
void processor_set_gs_base(uint64_t base);
