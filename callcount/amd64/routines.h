// The shortcuts of model/shortcuts.h, as routines of the native engine. Their data is a Site.
// routines.S includes this too, for the places of the model's fields; native.c checks them.
#pragma once

#define TRACKER_RECENT_MASK 0x800000
#define TRACKER_RUNNING (TRACKER_RECENT_MASK + 16)
#define TRACKER_CALL_WEIGHT (TRACKER_RECENT_MASK + 24)

#define RECENT_CALLER 0
#define RECENT_SITE 8
#define RECENT_TARGET 16
#define RECENT_LINK 24
#define RECENT_SIZE 32
#define HASH_CALLER_SHIFT 20
#define HASH_SHIFT 39
#define HASH_FACTOR 0x9e3779b97f4a7c15

#define STACK_TOP 0
#define STACK_LAST 16
#define STACK_TIME_PAUSED 24

#define FRAME_SP 0
#define FRAME_RETURN_ADDRESS 8
#define FRAME_NODE 16
#define FRAME_LINK 24
#define FRAME_ENTERED 32
#define FRAME_SITE 32
#define FRAME_SIZE 40

#define LINK_IS_RECURSIVE 20
#define LINK_CALLEE 24
#define LINK_CALLS 32
#define LINK_COST 40

#define PLT_CALL_OFFSET 40 // Within scratch_words.

#ifndef __ASSEMBLER__
#include "engine/engine.h"

void routine_direct_call(void);
void routine_indirect_call(void);
void routine_direct_jump(void);
void routine_indirect_jump(void);
void routine_jump_to_stub(void);
void routine_stub_jump(void);
void routine_return(void);

// What they fall back on. Those of a direct transfer take its target from the Site.
EngineHelper helper_direct_call, helper_indirect_call, helper_direct_jump, helper_indirect_jump,
    helper_jump_to_stub, helper_stub_jump, helper_return;
#endif
