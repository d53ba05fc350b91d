// The models' memory comes from libc here, so that the sanitizers watch it.
#include "base/host.h"

#include <stdlib.h>

static void *checked(void *block)
{
    if (!block)
        abort();
    return block;
}

void *host_alloc(size_t size)
{
    return checked(calloc(1, size));
}

void *host_resize(void *block, size_t size)
{
    return checked(realloc(block, size));
}

void host_free(void *block)
{
    free(block);
}

void host_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count)
        qsort(items, count, size, compare);
}
