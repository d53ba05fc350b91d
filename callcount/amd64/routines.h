// The shortcuts of model/shortcuts.h as routines of the native engine, and the helpers that they
// fall back on. routines.S includes this for the places of the model's fields; helpers.c checks
// them.
#pragma once

#define TRACKER_RECENT_MASK 0x1000000
#define TRACKER_IS_FOLDING (TRACKER_RECENT_MASK + 9)
#define TRACKER_CALL_WEIGHT (TRACKER_RECENT_MASK + 24)
#define TRACKER_NOTES (TRACKER_RECENT_MASK + 32)
#define PROGRAM_NUMBERED_SITES 56
#define SCRATCH_PLT_CALL_OFFSET 56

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
#define STACK_ROW_BIAS 32
#define STACK_HAS_BRANCHES 40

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

// The simulated events that change at nearly every instruction, the first of each pair of others,
// and the one that is left.
#define FREQUENT_CACHE_EVENTS 3, 6
#define FREQUENT_BRANCH_EVENTS 12, 13, 14, 15
#define PAIRED_EVENTS 1, 4, 7, 9
#define UNPAIRED_EVENT 11
#define COLLECTED_PAIRS 16, 18

#ifndef __ASSEMBLER__
#include "callcount/model/stack.h"
#include "engine/engine.h"

// The running stack, while generated code runs. The engine's clock is that stack's own time.
typedef struct {
    Frame *top, *last, *root;
    uint64_t number;
    uintptr_t row_bias; // A frame's simulated times lie at this plus four times its address.
    bool has_branches;
    uint64_t time;
} RoutinesStack;

extern RoutinesStack routines_stack;
void routines_copy_stack_in(void);
void routines_copy_stack_out(void);

typedef void Routine(void);

typedef struct {
    Routine *direct_call, *indirect_call, *direct_jump; // Their data is a site's key.
    Routine *indirect_jump, *jump_to_stub,
        *stub_jump; // Theirs is a Site, as that of all helpers is.
    Routine *any_return;
} Routines;

extern const Routines plain_routines, simulating_routines, collecting_routines;

EngineHelper helper_direct_call, helper_indirect_call, helper_passage_call, helper_direct_jump,
    helper_indirect_jump, helper_jump_to_stub, helper_stub_jump, helper_return;

// After an atomic instruction. Its site has a target if it runs on into other code.
EngineHelper helper_bus_event;
#endif
