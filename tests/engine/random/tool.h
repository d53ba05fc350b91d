// A tool that asks for operations at random, and checks what it gets against a trace.
//
// What it asks for depends only on addresses, so it does not matter how the engine cuts blocks.
#pragma once

#include "tests/engine/random/trace.h"

// ON_CALLBACK runs at each stop and each rise of the stack, and must catch up with the trace.
const EngineTool *tool_create(uint64_t *seed, void (*on_callback)(void));

void tool_begin(const Sequence *program, uint64_t *seed);
void tool_set_counting(bool counts);

// The program has got past STEP, which is not the last.
void tool_pass(const Step *step);

// All that the tool has seen must be explained by the steps that were passed, and by the start
// of the next if that HAS_BEGUN.
void tool_check(bool has_begun);
void tool_end(void);
