// Puts a check before each access of a block that could touch forbidden memory.
#pragma once

#include "plugin/core.h"

IRSB *instrument_accesses(const IRSB *in);
