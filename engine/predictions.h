// Most indirect calls, such as those through a PLT, always reach one target, and the processor is
// quicker with a direct call. So such a call goes straight to the code for its last target, which
// compares targets anyway. A call whose target keeps changing is rewritten to use the table.
#pragma once

#include "engine/x86/encode.h"

// The real call of an indirect call, with the target in %rcx and %rax borrowed.
void prediction_write_call(Encoder *out);

// The call that ends at END has missed TARGET.
void prediction_learn(uint8_t *end, uint64_t target);

void predictions_reset(void);
