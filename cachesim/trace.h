// The buffers that generated code fills with plain stores, and the models that empty them.
#pragma once

#include "cachesim/costs.h"
#include "simulator/hierarchy.h"

// A block need not test for room if all its exits lead forward within one aligned window.
enum { TRACE_WINDOW_SIZE = 1024, TRACE_BLOCK_INSTRUCTIONS = 100 };

// CACHES is NULL if they are not simulated.
void trace_start(Hierarchy *caches);

// Simulates all that has been recorded.
void trace_drain(void);

// Accepts records that a stretch wrote before it faulted.
void trace_keep_records(unsigned count);

// How many records of the batch come before RECORD.
size_t trace_position(const TraceRecord *record);

// Translation, in the order of the code.
void trace_emit_block_start(IRSB *out, bool may_loop);
IRExpr *trace_emit_next_record(IRSB *out);

// One record. REFERENCES is EVENT_DR or EVENT_DW. A guarded access is counted here too. IDENTITY
// tells it from the other accesses of the line.
void trace_emit_data(IRSB *out, LineCosts *line, Event references, const Access *access,
                     uint64_t identity);

// Counts the execution of STRETCH, whose ending is set, and commits its records.
void trace_emit_stretch_end(IRSB *out, Stretch *stretch, bool taken);

// After the branch's side exit, which was not taken: the opposite outcome replaces the record.
void trace_emit_other_outcome(IRSB *out);

void trace_emit_indirect_branch(IRSB *out, Stretch *stretch, IRExpr *target);
