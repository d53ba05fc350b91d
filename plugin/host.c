// The core's allocator ends the run with a message when memory runs out.
#include "base/host.h"

#include "plugin/core_private.h"
#include "plugin/system.h"

static size_t size_of(void *block)
{
    return block ? VG_(arena_malloc_usable_size)(CORE_ARENA, block) : 0;
}

// The core keeps what is freed, so a table that doubles would hold twice its size. It has its own
// words at both ends of a free block.
static void discard_pages_of_freed(const void *block, size_t size)
{
    enum { WORTH_A_SYSTEM_CALL = 64 << 10, MARGIN = 64 };
    Addr start = VG_PGROUNDUP((Addr)block + MARGIN);
    Addr end = VG_PGROUNDDN((Addr)block + size - MARGIN);

    if (size >= WORTH_A_SYSTEM_CALL && start < end)
        system_discard_pages(start, end - start);
}

void *host_alloc(size_t size)
{
    return VG_(calloc)("grindkit", 1, size);
}

void *host_resize(void *block, size_t size)
{
    size_t old_size = size_of(block);
    void *resized = VG_(realloc)("grindkit", block, size);

    if (resized != block)
        discard_pages_of_freed(block, old_size);
    return resized;
}

void host_free(void *block)
{
    size_t size = size_of(block);

    if (block)
        VG_(free)(block);
    discard_pages_of_freed(block, size);
}

void host_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    VG_(ssort)(items, count, size, compare);
}
