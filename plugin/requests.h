// The client requests of Cachegrind and Callgrind. Either profiler honours both sets.
// Also the monitor commands, which arrive as a request.
#pragma once

#include "base/compiler.h"

// The arguments say what the tool takes part in; other requests are left unanswered.
void requests_init(bool has_regions, bool has_dumps);
