// The shortcuts of model/shortcuts.h as routines of the native engine, and the helpers that they
// fall back on. routines.S includes this for the places of the model's fields; helpers.c checks
// them.
#pragma once

#define TRACKER_RECENT_MASK 0x1000000
#define TRACKER_IS_FOLDING (TRACKER_RECENT_MASK + 9)
#define TRACKER_CALL_WEIGHT (TRACKER_RECENT_MASK + 24)
#define TRACKER_NOTES (TRACKER_RECENT_MASK + 32)
#define PROGRAM_NUMBERED_SITES 56
#define SCRATCH_PLT_CALL_OFFSET 40

#define RECENT_KEY 0
#define RECENT_TARGET 8
#define RECENT_LINK 16
#define RECENT_CALLEE 24
#define RECENT_SIZE 32
#define RECENT_IS_MARKED 1
#define RECENT_IS_RECURSIVE 2

#define SITE_KEY 8
#define KEY_NUMBER_SHIFT 40

#define NOTE_STACK_NUMBER 0
#define NOTE_OFFSET 8
#define NOTE_SHIFT 4

#define STACK_TOP 0
#define STACK_LAST 8
#define STACK_ROOT 16
#define STACK_NUMBER 24

#define FRAME_SP 0
#define FRAME_RETURN_ADDRESS 8
#define FRAME_NODE 16
#define FRAME_LINK 24
#define FRAME_ENTERED 32
#define FRAME_SITE 32
#define FRAME_SIZE 40

#define NODE_FUNCTION 0

#define LINK_FUNCTION_ID 16
#define LINK_IS_RECURSIVE 20
#define LINK_CALLS 32
#define LINK_COST 40

#ifndef __ASSEMBLER__
#include "callcount/model/stack.h"
#include "engine/engine.h"

// The running stack, while generated code runs. The engine's clock is that stack's own time.
typedef struct {
    Frame *top, *last, *root;
    uint64_t number, time;
} RoutinesStack;

extern RoutinesStack routines_stack;
void routines_copy_stack_in(void);
void routines_copy_stack_out(void);

// The data of these is a site's key.
void routine_direct_call(void);
void routine_indirect_call(void);
void routine_direct_jump(void);

// That of these is a Site, as that of all helpers is.
void routine_indirect_jump(void);
void routine_jump_to_stub(void);
void routine_stub_jump(void);

void routine_return(void);

EngineHelper helper_direct_call, helper_indirect_call, helper_passage_call, helper_direct_jump,
    helper_indirect_jump, helper_jump_to_stub, helper_stub_jump, helper_return;
#endif
