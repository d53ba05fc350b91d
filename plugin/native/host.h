// Starts and ends the native engine in Valgrind's core, which goes on loading the program and
// serving its system calls, signals and threads.
#pragma once

#include "engine/engine.h"
#include "plugin/native.h"

// The core has put the code at TO in the place of the function at FROM, and it is about to run.
typedef void RedirectionHandler(Addr from, Addr to);

// Call once the command line is read. Returns false if the engine cannot run here. TOOL must
// outlive the run, and ON_REDIRECTION may be NULL. VEX still runs a few instructions, one at a
// time.
bool native_start(const EngineTool *tool, RedirectionHandler *on_redirection);

// Leaves the rest of the run to VEX.
void native_hand_over(void);

// The program has just mapped something at START with MAP_SHARED.
void native_note_shared_mapping(Addr start);

// For the dispatcher.
void native_note_redirection(Addr from, Addr to);
void native_note_step(void);
