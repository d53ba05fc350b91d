// The core's allocator ends the run with a message when memory runs out.
#include "base/host.h"

#include "plugin/core.h"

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
