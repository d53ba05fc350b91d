// Unwinds functions that have neither unwind tables nor a frame pointer, as musl's, by reading
// their code.
#pragma once

#include "plugin/guest.h"

// One step, like VG_(use_CF_info). The address becomes 0 where the stack cannot be followed
// further.
bool bare_frames_step(UnwindRegisters *registers, Addr lowest, Addr highest);

void bare_frames_forget_code(uint64_t start, uint64_t length);
