// Recent cores have a table of the pages that madvise has made guards. glibc 2.42 and later make
// one for the stack of each thread.
#include "base/text.h"
#include "plugin/dead_end.h"
#include "plugin/hooks/hook.h"

enum { CORES_DEFAULT = 500, DEFAULT_MOST_GUARDS = 10000 };

// Not in core_private.h, whose symbols every core must have.
extern UInt VG_(clo_max_guard_pages);

// The table is made here, after the option has been read and long before the tool starts.
HOOK(Addr, vgPlain_am_startup, Addr stack_pointer)
{
    if (VG_(clo_max_guard_pages) == CORES_DEFAULT)
        VG_(clo_max_guard_pages) = DEFAULT_MOST_GUARDS;
    return __real_vgPlain_am_startup(stack_pointer);
}

HOOK(void, vgPlain_core_panic, const HChar *cause)
{
    if (text_after(cause, "Max number of guard pages"))
        dead_end((Obstacle){"the process has more guard pages than Valgrind has room for",
                            "Raise --max-guard-pages, or run fewer threads at once."});
    __real_vgPlain_core_panic(cause);
}
