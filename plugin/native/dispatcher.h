// Runs a thread for the core's scheduler. VEX runs single instructions that the engine leaves to
// it.
#pragma once

#include "plugin/core.h"

// Why a thread has left generated code, and a word that goes with some reasons.
typedef UWord DispatchResult[2];

// The core's own ways to find a translation and to run it.
typedef struct {
    Addr (*find)(Addr address);
    void (*run)(DispatchResult result, VexGuestArchState *state, Addr translation);
} VexDispatcher;

void dispatcher_run(DispatchResult result, VexGuestArchState *state, const VexDispatcher *vex);
