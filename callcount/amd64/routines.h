// The commonest shortcuts of model/shortcuts.h in machine code, to be entered straight from the end
// of a block.
//
// They find the target, the stack pointer and the clock in the guest's state, and leave anything
// unusual to the helpers of events.h. Those that generated code jumps to go on to the core's
// dispatcher, so they add no call and return to the jump that the block would make anyway.
#pragma once

// Where the core looks up an indirect jump. Set it before any of them runs.
extern const void *routines_dispatcher;

// Called, with the site in RDI and the return address in R8.
void routine_direct_call(void);

// Jumped to, with the same.
void routine_indirect_call(void);

// Jumped to, with the site in RDI.
void routine_stub_jump(void);

// Jumped to.
void routine_return(void);
