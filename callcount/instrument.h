// The code generator for VEX. What it counts is decided in walk.h and caches.h.
#pragma once

#include "plugin/core.h"

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in);
