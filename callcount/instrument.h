#pragma once

#include "plugin/core.h"

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in);
