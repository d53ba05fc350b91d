// The core's checks of its own state.
#include "plugin/hooks/hook.h"

// VEX checks each block several times over, which slows a large program. The tests ask for it.
HOOK(void, sanityCheckIRSB, const IRSB *block, const HChar *caller, Bool flat, IRType word)
{
    if (VG_(clo_sanity_level) > 1)
        __real_sanityCheckIRSB(block, caller, flat, word);
}
