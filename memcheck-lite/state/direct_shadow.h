// The one vast mapping that holds the shadow, where generated code finds it by arithmetic.
#pragma once

#include "memcheck-lite/model/shadow.h"

// With an unlimited stack, the kernel's own choice is where the undefined bits must lie. This place
// is irregular, so that programs which choose their own addresses keep clear.
static const uint64_t SHADOW_PLACE_ABOVE_BITS = 0x6d9b5a300000;

// Leaves TARGET as it is if the system refuses.
void direct_shadow_map(Shadow *target);

bool direct_shadow_meets(uint64_t start, uint64_t length);
