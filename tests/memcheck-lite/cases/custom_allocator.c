// Blocks carved from a mapping and announced with MALLOCLIKE, RESIZEINPLACE and FREELIKE requests.
// build: -O0
// error: InvalidWrite overflow
// error: InvalidRead use_after_release
// error: InvalidFree release_twice
// error: InvalidWrite past_shrunk
// leak: definite=48 indirect=0 possible=0
#include <stddef.h>
#include <sys/mman.h>
#include <valgrind/memcheck.h>

enum { ARENA_SIZE = 4096, SLOT_SIZE = 128, REDZONE = 16 };

static char *arena;
static int slots_used;
static volatile char sink;

static char *acquire(size_t size)
{
    char *block = arena + slots_used++ * SLOT_SIZE + REDZONE;
    VALGRIND_MALLOCLIKE_BLOCK(block, size, REDZONE, 1);
    return block;
}

void overflow(char *block)
{
    block[20] = 1;
}

void use_after_release(char *block)
{
    sink = block[0];
}

void release_twice(char *block)
{
    VALGRIND_FREELIKE_BLOCK(block, REDZONE);
}

void past_shrunk(char *block)
{
    block[10] = 1;
}

void lose_block(void)
{
    acquire(48);
}

int main(void)
{
    arena = mmap(NULL, ARENA_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    VALGRIND_MAKE_MEM_NOACCESS(arena, ARENA_SIZE);

    char *block = acquire(20);
    overflow(block);
    VALGRIND_FREELIKE_BLOCK(block, REDZONE);
    use_after_release(block);
    release_twice(block);

    block = acquire(20);
    VALGRIND_RESIZEINPLACE_BLOCK(block, 20, 10, REDZONE);
    block[9] = 1;
    past_shrunk(block);
    VALGRIND_FREELIKE_BLOCK(block, REDZONE);

    lose_block();
    return 0;
}
