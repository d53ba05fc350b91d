// Decides which fetches, data references and branches the instructions of a block stand for.
#pragma once

#include "plugin/core.h"

IRSB *instrument_block(const VgCallbackClosure *origin, IRSB *in);
