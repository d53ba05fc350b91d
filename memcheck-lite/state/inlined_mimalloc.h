// Link-time optimisation may copy mimalloc's quick paths into the program's functions. Those copies
// cannot be replaced, and would crash on a block of ours.
#pragma once

#include "plugin/core.h"

#define INLINED_MIMALLOC_ADVICE "mimalloc is inlined into the program; build mimalloc without -flto"

bool inlined_mimalloc_is_in(const DebugInfo *object);
