// The core follows the frame records that arm64 code usually keeps.
#include "memcheck-lite/state/bare_frames.h"

bool bare_frames_step(UnwindRegisters *registers UNUSED, Addr lowest UNUSED, Addr highest UNUSED)
{
    return false;
}

void bare_frames_forget_code(uint64_t start UNUSED, uint64_t length UNUSED) {}
