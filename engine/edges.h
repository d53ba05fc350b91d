// The code for what a tool has asked for on an edge.
#pragma once

#include "engine/plan.h"
#include "engine/writer.h"

// At a call, the return address has been pushed. At a return it has not been popped, and is in
// %rax. In both, the word below it is free; at a jump, the program's stack is not touched.
typedef enum { AT_CALL, AT_JUMP, AT_RETURN } EdgeKind;

// A computed target is in %rcx, unless the edge is a return. The flags have been borrowed then.
enum { COMPUTED_TARGET = 0 };

void edge_write(CodeWriter *writer, const EdgePlan *plan, EdgeKind kind, uint64_t target);

// Calls HELPER with DATA alone, at any place. Only SCRATCH changes, and all loans stay open.
void edge_write_bare_call(Encoder *out, Register scratch, EngineHelper *helper, const void *data);
