#pragma once

#include "cli/profile/profile.h"

// Whether samples place FUNCTION in the kernel or a module: by its object as perf names it, or by
// the "_[k]" that folded stacks put after the name.
bool function_is_in_kernel(const Function *function);
