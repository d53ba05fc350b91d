// A fault in the code cache reaches the core's handler only after the engine has returned, with the
// program's registers in the guest state.
#pragma once

#include "plugin/core.h"

typedef void SignalHandler(Int number, vki_siginfo_t *info, struct vki_ucontext *context);

void faults_start(void);

// The handler to install in front of the core's, on a stack of its own: %rsp is the program's.
SignalHandler faults_handler;
extern SignalHandler *faults_core_handler;

// Returns only if the instruction can run again, as when the stack has grown.
void faults_deliver(void);
