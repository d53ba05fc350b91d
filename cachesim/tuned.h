// Machine code of our own for what every block does, shorter than VEX's.
//
// Each emitting function may decline. The caller then does the same in IR, and the two mix freely.
#pragma once

#include "cachesim/counting/fetches.h"
#include "cachesim/counting/trace.h"

// Call once the command line is read.
void tuned_start(void);

// Both of trace_room_tests. Emit this before the cursors are read.
bool tuned_emit_room_test(IRSB *out);

bool tuned_emit_fetch_test(IRSB *out, const FetchTest *test, IRExpr *next_record);
bool tuned_emit_increment(IRSB *out, uint64_t *counter);

// Counts if TARGET differs from *LAST_TARGET, and stores it there.
bool tuned_emit_target_test(IRSB *out, uint64_t *last_target, IRExpr *target, uint64_t *counter);
