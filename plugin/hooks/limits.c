// Gives a run that meets a limit of the core a clear end.
#include "base/text.h"
#include "plugin/dead_end.h"
#include "plugin/hooks/hook.h"
#include "plugin/refusals.h"

// When memory runs out, the core starts its pages of statistics with this.
HOOK(void, vgPlain_am_show_nsegments, Int level, const HChar *occasion)
{
    if (text_equals(occasion, "out_of_memory"))
        dead_end(refusals_of_own_memory());
    __real_vgPlain_am_show_nsegments(level, occasion);
}

// The table of mappings is the only one whose overflow comes here.
HOOK(void, vgModuleLocal_am_barf_toolow, const HChar *table UNUSED)
{
    dead_end((Obstacle){"the process has more memory mappings than the 30,000 that Valgrind can "
                        "keep track of",
                        "Have it map fewer and larger regions, or run fewer threads at once; or "
                        "give it a smaller input."});
}

// The core calls this after the last report, with the status that the run is to have.
HOOK(void, vgPlain_client_exit, Int status)
{
    __real_vgPlain_client_exit(refusals_overruled_success() ? dead_end_status() : status);
}
