// --explain=yes. Without explain_start, the other functions do nothing.
#pragma once

#include "base/inline_syntax.h"
#include "cachesim/counting/costs.h"

void explain_start(void);
void explain_run_thread(ThreadId thread);
void explain_create_thread(ThreadId parent, ThreadId child);
void explain_before_syscall(UInt number, const UWord *arguments);
void explain_zero(void);

// In the child of a fork.
void explain_keep_only(ThreadId survivor);

// The comment lines of docs/explanations.md. LINES are grouped by file and function.
void explain_write(InlineWriter *inlined, const LineList *lines);
