// The guest's registers, by their roles in the calling convention.
#pragma once

#include "plugin/guest.h"

#ifdef __aarch64__
#include "memcheck-lite/state/arm64/registers.h"
#else
#include "memcheck-lite/state/amd64/registers.h"
#endif

ALWAYS_INLINE ULong *registers_at(const Registers *registers, size_t offset)
{
    return (ULong *)((const char *)registers + offset);
}

static inline void registers_read(ThreadId thread, Registers *registers)
{
    VG_(get_shadow_regs_area)(thread, (UChar *)registers, 0, 0, sizeof *registers);
}

// As ir_call, but sets the first of the ARGUMENTS so that HELPER gets the thread's own Registers.
IRDirty *registers_emit_call(IRSB *out, const char *name, void *helper, IRExpr **arguments);

// Ends OUT as a return instruction would.
void registers_emit_return(IRSB *out);
