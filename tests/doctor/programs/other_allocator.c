// Gives a block a stack that a suppression for posix_memalign does not match.
#include <stdlib.h>

int allocate(void **block, size_t alignment, size_t size) __asm__("__wrap_posix_memalign");

int allocate(void **block, size_t alignment, size_t size)
{
    *block = aligned_alloc(alignment, size);
    return !*block;
}
