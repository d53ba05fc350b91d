// A function that runs BODY 1,000 times, with 2,002 instructions more. x0 is its argument.
#pragma once

#include "../../../cachesim/cases/loop.h"

#undef LOOP
#define LOOP(name, body) FUNCTION(name, "mov w9, 1000\n1: " body "\nsubs w9, w9, 1\nb.ne 1b\nret")
