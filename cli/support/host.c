#include "base/host.h"

#include <stdlib.h>

#include "cli/support/status.h"

static void *checked(void *block)
{
    if (!block)
        fail_for_lack_of_memory();
    return block;
}

void *host_alloc(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *host_resize(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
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
