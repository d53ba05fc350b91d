// The taints of what is loaded and stored. These also check the access, and come before it.
#pragma once

#include "memcheck-lite/uninit/translate/translation.h"

// With a guard that is false, the result is defined.
Taint memory_load(Translation *block, AccessKind kind, IRExpr *address, IRType type, IRExpr *guard);
void memory_store(Translation *block, IRExpr *address, IRType type, Taint taint, IRExpr *guard);

// The second half of an atomic access, after a load with ACCESS_MODIFY has checked it. TAINT is
// known to be defined only if the load's was.
void memory_replace(Translation *block, IRExpr *address, IRType type, Taint taint);

// For a helper's access, whose taint is one word for all of it.
Taint memory_read_by_helper(Translation *block, const Access *access);
void memory_write_by_helper(Translation *block, const Access *access, Taint taint);
