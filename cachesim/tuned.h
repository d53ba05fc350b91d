// Machine code of our own for what every block does, at about half the length of VEX's.
//
// Each emitting function may decline. The caller then does the same in IR, and the two mix freely.
#pragma once

#include "plugin/core.h"
#include "simulator/instruction_cache.h"

typedef void FetchHandler(const Fetch *fetch, const TraceRecord *next_record);

typedef struct {
    Fetch fetch;
    LastUse *line; // The one of its lines to test and stamp.
    uint64_t *clock;
    bool advances_clock;
    FetchHandler *on_miss;
} FetchTest;

typedef struct {
    Int cursor_offset; // Within the guest state.
    const void *limit;
} RoomTest;

// Call once the command line is read.
void tuned_start(void);

// Calls DRAIN if either cursor is beyond its limit. Emit it before they are read.
bool tuned_emit_room_test(IRSB *out, const RoomTest tests[2], void (*drain)(void));

bool tuned_emit_fetch_test(IRSB *out, const FetchTest *test, IRExpr *next_record);
bool tuned_emit_increment(IRSB *out, uint64_t *counter);

// Counts if TARGET differs from *LAST_TARGET, and stores it there.
bool tuned_emit_target_test(IRSB *out, uint64_t *last_target, IRExpr *target, uint64_t *counter);
