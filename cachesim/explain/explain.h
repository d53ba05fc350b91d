// --explain=yes. Without explain_start, the other functions do nothing.
#pragma once

#include "base/writer.h"
#include "cachesim/counting/costs.h"
#include "simulator/hierarchy.h"

void explain_start(Hierarchy *hierarchy);
void explain_run_thread(ThreadId thread);
void explain_zero(void);

// The comment lines of docs/formats.md. LINES are grouped by file and function.
void explain_write(Writer *writer, const LineList *lines);
