// A block goes back to the wrong one of malloc and a custom allocator. That is one mismatch; the
// block counts as freed from then on, so a later use is an error and it is no leak.
// build: -O0
// error: MismatchedFree release_to_arena
// error: MismatchedFree release_to_libc
// error: InvalidRead peek_at_malloc_s
// error: InvalidRead peek_at_arena_s
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

#include <valgrind/valgrind.h>

static volatile char sink;
static char arena[256];

void release_to_arena(void *block)
{
    VALGRIND_FREELIKE_BLOCK(block, 0);
}

void release_to_libc(void *block)
{
    free(block);
}

void peek_at_malloc_s(const char *block)
{
    sink = block[3];
}

void peek_at_arena_s(const char *block)
{
    sink = block[3];
}

void mix_up(void)
{
    char *block = calloc(56, 1);

    release_to_arena(block);
    peek_at_malloc_s(block);
    VALGRIND_MALLOCLIKE_BLOCK(arena + 64, 56, 0, 1);
    release_to_libc(arena + 64);
    peek_at_arena_s(arena + 64);
}

int main(void)
{
    mix_up();
    return 0;
}
