// Stands for a program that holds mimalloc, which no package offers as an archive. It has the
// library's names, and a free that reads beside its block. With INLINED, main has a copy of that.
#include <stddef.h>

static char memory[4096] __attribute__((aligned(16)));
static size_t used;

void mi_process_init(void) {}
void _mi_free_generic(void *block) {}

void *mi_malloc(size_t size)
{
    return memory + (used += 16 + (size + 15) / 16 * 16) - size;
}

static inline __attribute__((always_inline)) void release(char *block)
{
    if (block && !block[-1])
        _mi_free_generic(block);
}

void mi_free(void *block)
{
    release(block);
}

#ifdef OVERRIDE
void *malloc(size_t size) __attribute__((alias("mi_malloc")));
void free(void *block) __attribute__((alias("mi_free")));
#endif

int main(void)
{
    char *block = mi_malloc(8);

    block[8] = 0;
#ifdef INLINED
    release(block);
#else
    mi_free(block);
#endif
    return 0;
}
