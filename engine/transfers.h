// The code for transfers of control, and for the ways in which they arrive.
//
// Calls and returns use the processor's predictor of returns. A call pushes the program's return
// address and then makes a real call, whose own return address the callee drops at once. A return
// pushes the code that its table gives and makes a real return, which lands after that call.
//
// An indirect jump or call arrives with its target in %rcx and with %rax, %rcx and the flags
// borrowed. A return arrives with only the flags borrowed, and its address still on the stack.
#pragma once

#include "engine/entries.h"
#include "engine/plan.h"
#include "engine/writer.h"

// What a transfer by WAY leaves borrowed until it has arrived.
Loans transfer_loans(Way way);

// Defines WAY. The code for ADDRESS must follow, and finds the loans of the transfer still open.
void transfer_arrive(CodeWriter *writer, uint64_t address, Way way);

// Ends a block with its last instruction, which has been copied unless it transfers control.
// Returns whether the code goes on to what follows. Only after a call is anything borrowed then.
bool transfer_end_block(CodeWriter *writer, const EngineBlock *block, const Plan *plan);

void transfer_jump(CodeWriter *writer, uint64_t target);
