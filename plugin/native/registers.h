// Moves the program's registers between the core's guest state and the engine.
//
// The guest state has no room for true x87 values, MXCSR or AVX-512. Those live in its two shadows,
// which the core saves in signal frames and copies to new threads.
#pragma once

#include "plugin/core.h"

// STATE is that of the running thread, and the others here are about the same.
void registers_load(VexGuestArchState *state);
void registers_store(void);

// Stores only what the core needs for a stack trace, or a tool for a function's arguments.
void registers_publish(void);

// A signal handler starts with the floating-point state of a new process, and the direction flag
// clear.
void registers_reset_for_handler(ThreadId thread);

// Gives VEX the floating-point state that the engine left, if it left any.
void registers_hand_over(VexGuestArchState *state);
void registers_hand_over_all(void);
