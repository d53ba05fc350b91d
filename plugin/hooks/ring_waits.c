// Older cores take io_uring_enter for a call that never waits. They keep the other threads and all
// signals out meanwhile, and so the program hangs.
#include "plugin/hooks/hook.h"

HOOK(void, vgSysWrap_linux_sys_io_uring_enter_before, ThreadId thread, void *layout,
     void *arguments, void *status, UWord *flags)
{
    enum { MAY_BLOCK = 1 << 1 };

    __real_vgSysWrap_linux_sys_io_uring_enter_before(thread, layout, arguments, status, flags);
    *flags |= MAY_BLOCK;
}
