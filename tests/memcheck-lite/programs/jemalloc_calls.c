// jemalloc's own calls, mixed with the standard ones. With an argument, also faults.
#include <assert.h>
#include <jemalloc/jemalloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void correct(void)
{
    dallocx(malloc(200), 0);
    free(mallocx(200, 0));
    sdallocx(calloc(10, 10), 100, 0);
    sdallocx(mallocx(100, 0), 112, 0);
    assert(!mallocx((size_t)1 << 60, 0));

    char *block = mallocx(100, MALLOCX_ALIGN(256) | MALLOCX_ZERO | MALLOCX_TCACHE_NONE);
    assert((uintptr_t)block % 256 == 0 && !block[99]);
    memset(block, 1, nallocx(100, MALLOCX_ALIGN(256)));
    assert(sallocx(block, 0) == malloc_usable_size(block));
    memset(block, 1, xallocx(block, 110, 1000, 0));
    block = rallocx(block, 5000, MALLOCX_ALIGN(4096) | MALLOCX_ZERO);
    assert((uintptr_t)block % 4096 == 0 && block[99] == 1 && !block[4999]);
    assert(!rallocx(block, (size_t)1 << 60, 0) && block[0] == 1);
    sdallocx(realloc(block, 10), 10, 0);
}

static void destroy_arena(void)
{
    unsigned arena;
    size_t size = sizeof arena;
    char name[40];

    assert(!mallctl("arenas.create", &arena, &size, NULL, 0));
    mallocx(77, MALLOCX_ARENA(arena) | MALLOCX_TCACHE_NONE);
    sprintf(name, "arena.%u.destroy", arena);
    assert(!mallctl(name, NULL, NULL, NULL, 0));
}

static void overflow(void)
{
    char *block = mallocx(10, 0);

    block[10] = 1;
    dallocx(block, 0);
}

static void use_old_address(void)
{
    char *old = malloc(10), *new = rallocx(old, 20, 0);

    old[0] = 1;
    free(new);
}

static void use_unset(void)
{
    char *block = rallocx(mallocx(10, MALLOCX_ZERO), 20, 0);

    if (!block[9] && block[10] == 'x')
        puts("x");
    free(block);
}

static void free_wrongly(void)
{
    void *block = mallocx(10, 0);

    sdallocx(block, 1000, 0);
    dallocx(block, 0);
}

static void leak(void)
{
    mallocx(33, 0);
}

int main(int count, char **words)
{
    correct();
    destroy_arena();
    if (count > 1) {
        overflow();
        use_old_address();
        use_unset();
        free_wrongly();
        leak();
    }
    return 0;
}
