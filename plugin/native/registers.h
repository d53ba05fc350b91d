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

// The core puts no floating-point state in a handler's context, and takes neither that nor the
// flags back from it. Call these when it has made a signal's frame, and when it has popped FRAME. A
// handler starts with the floating-point state of a new process, and the direction flag clear.
void registers_enter_handler(ThreadId thread);
void registers_leave_handler(ThreadId thread, Addr frame);

// Gives VEX the floating-point state that the engine left, if it left any.
void registers_hand_over(VexGuestArchState *state);
void registers_hand_over_all(void);
