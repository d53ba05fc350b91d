// Translates the entry of a replaced routine as a native call and a return.
#pragma once

#include "plugin/core.h"

// NULL if IN starts no replaced routine.
IRSB *entry_replace(const VgCallbackClosure *origin, const IRSB *in);

// Puts the prelude of the routine that IN starts, if it has one, before its first instruction.
IRSB *entry_add_prelude(const VgCallbackClosure *origin, IRSB *in);

// Call whenever generated code is about to run.
void entry_resume(void);
