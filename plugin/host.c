// The core's allocator ends the run with a message when memory runs out.
#include "base/host.h"

#include "plugin/core_private.h"

// It lists the threads first, and would crash there during start-up, before it has their table.
void __wrap_vgPlain_show_sched_status(Bool host_stack, Bool stack_usage, Bool exited_threads)
{
    if (VG_(threads))
        __real_vgPlain_show_sched_status(host_stack, stack_usage, exited_threads);
}

void *host_alloc(size_t size)
{
    return VG_(calloc)("grindkit", 1, size);
}

void *host_resize(void *block, size_t size)
{
    return VG_(realloc)("grindkit", block, size);
}

void host_free(void *block)
{
    if (block)
        VG_(free)(block);
}
