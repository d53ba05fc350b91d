// The buffers that generated code fills with plain stores, and the models that empty them.
#pragma once

#include "cachesim/costs.h"

void trace_start(void);

// Simulates all that has been recorded.
void trace_drain(void);

// Accepts records that a stretch wrote before it faulted.
void trace_keep_records(unsigned count);

// Translation. Records take effect at the next trace_emit_commit.
void trace_emit_block_start(IRSB *out);

// Returns the number of records that it took; none if the block has just fetched that line.
uint8_t trace_emit_fetch(IRSB *out, LineCosts *line, const Instruction *instruction);

// One record. REFERENCES is EVENT_DR or EVENT_DW.
void trace_emit_data(IRSB *out, LineCosts *line, Event references, const Access *access);

// These two also count the execution of STRETCH.
void trace_emit_conditional_branch(IRSB *out, Stretch *stretch, bool taken);
void trace_emit_indirect_branch(IRSB *out, Stretch *stretch, IRExpr *target);

// After the branch's side exit, which was not taken: the opposite outcome replaces the record.
void trace_emit_other_outcome(IRSB *out);

void trace_emit_commit(IRSB *out);
