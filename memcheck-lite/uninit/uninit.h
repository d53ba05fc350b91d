// The mode that finds uses of uninitialised values. Its instrumenter takes the place of checks/.
#pragma once

#include "plugin/core.h"

// Call once the shadow is mapped and the tuned checks have been started.
void uninit_start(void);

IRSB *uninit_instrument(const VgCallbackClosure *origin, const IRSB *in);
