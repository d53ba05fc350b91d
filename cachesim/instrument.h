// The code generator for VEX. What it counts is decided in trace.h and fetches.h.
#pragma once

#include "plugin/core.h"

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in);
