// The chain of inlined calls that an instruction lies in.
#pragma once

#include "base/inlined_calls.h"
#include "plugin/debug_files.h"

void inlining_add_options(void);
bool inlining_is_recorded(void);

// The innermost, or NULL. Ask while the code is mapped; the answer lasts for ever.
const InlinedCall *inlining_at(Addr address);

// The same whatever --inline says, for a tool that asks about few addresses.
const InlinedCall *inlining_find(Addr address);

// For a caller that has opened the FILE of the code at ADDRESS, which spares decompressing it
// twice. The second takes over a file that the first wants.
bool inlining_wants(Addr address, const DebugFile *file);
void inlining_adopt(Addr address, DebugFile *file);
