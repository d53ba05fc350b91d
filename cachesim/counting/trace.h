// The buffers that generated code fills with plain stores, what goes into them, and the models
// that empty them.
#pragma once

#include "cachesim/counting/costs.h"
#include "plugin/references.h"
#include "plugin/scratch.h"
#include "simulator/hierarchy.h"

// Where the next TraceRecord and the next BranchRecord go.
#define SCRATCH_ACCESS_CURSOR SCRATCH_FIRST_FOR_TOOL
#define SCRATCH_BRANCH_CURSOR (SCRATCH_FIRST_FOR_TOOL + 1)

// trace_drain is due once a cursor is beyond its limit.
typedef struct {
    ScratchWord cursor;
    const void *limit;
} RoomTest;

extern const RoomTest trace_room_tests[2];

// CACHES is NULL if they are not simulated.
void trace_start(Hierarchy *caches);

// Simulates all that has been recorded.
void trace_drain(void);

// Accepts records that a stretch wrote before it faulted.
void trace_keep_records(unsigned count);

// How many records of the batch come before RECORD.
size_t trace_position(const TraceRecord *record);

// Generated code calls this to fill in and count the record of a masked reference.
void trace_record_masked(TraceRecord *record, uint64_t is_enabled, uint64_t address,
                         uint64_t label);

// The rest is for translation.

// Whether an exit from INSTRUCTION to TARGET, which is 0 if it is computed, may be part of a loop.
// A block with such an exit starts with the tests for room.
bool trace_may_loop(const VgCallbackClosure *origin, Addr instruction, Addr target);

// Which kind of simulated branch an instruction is, if any.
StretchEnding trace_branch_kind(InstructionForm form);

// Adds a reference to TALLY, which is that of INSTRUCTION. Returns the label for its record.
uint64_t trace_add_reference(Tally *tally, Addr instruction, Reference reference);

// The predictor's entry for the indirect branch that ends STRETCH.
uint64_t *trace_last_target(const Stretch *stretch);
