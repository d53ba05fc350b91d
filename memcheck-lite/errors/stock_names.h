// Lets suppressions that were written for any version of Memcheck match our stacks, and the other
// way round. The stacks differ only at the top, within the routines that either tool replaces.
#pragma once

#include "memcheck-lite/state/unwind.h"

#define STOCK_TOOL_NAME "Memcheck"

// Call when the core is about to hold a suppression's frames against STACK.
void stock_names_expect_match(ExeContext *stack, bool is_leak);

// The frame for a realloc that only allocates, which Memcheck may show as malloc.
Frame *stock_names_frame_like_malloc(const Frame *entry);
