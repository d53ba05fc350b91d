// The core's checks and reports of its own state.
#include "plugin/hooks/hook.h"

// VEX checks each block several times over, which slows a large program. The tests ask for it.
HOOK(void, sanityCheckIRSB, const IRSB *block, const HChar *caller, Bool flat, IRType word)
{
    if (VG_(clo_sanity_level) > 1)
        __real_sanityCheckIRSB(block, caller, flat, word);
}

// When memory runs out the core lists the threads. During start-up it has no table of them yet, and
// would crash before its message.
HOOK(void, vgPlain_show_sched_status, Bool host_stack, Bool stack_usage, Bool exited_threads)
{
    if (VG_(threads))
        __real_vgPlain_show_sched_status(host_stack, stack_usage, exited_threads);
}
