// The guest's registers by their roles, and the system calls that only some processors have.
#pragma once

#include "base/architecture.h"

#ifdef __aarch64__
#include "plugin/arm64/guest.h"
#else
#include "plugin/amd64/guest.h"
#endif

static inline UWord guest_register(ThreadId thread, PtrdiffT offset)
{
    UWord value;

    VG_(get_shadow_regs_area)(thread, (UChar *)&value, 0, offset, sizeof value);
    return value;
}

// Frames are told apart by the stack pointer, as if every call pushed its return address. Where it
// does not, this is taken off the real one at a call or a jump, and not at a return.
enum { UNPUSHED_BYTES = sizeof(Addr) - RETURN_ADDRESS_BYTES };
