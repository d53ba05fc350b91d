// The chain of inlined calls that an instruction lies in.
#pragma once

#include "base/inlined_calls.h"
#include "plugin/core.h"

void inlining_add_options(void);

// The innermost, or NULL. Ask while the code is mapped; the answer lasts for ever.
const InlinedCall *inlining_at(Addr address);
