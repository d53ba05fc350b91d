// A pool of arenas whose blocks go with them, and requests that name no pool or no block.
// build: -O0
// error: InvalidRead use_after_arena
// error: InvalidRead use_after_destroy
// error: InvalidMemPool unknown_pool
// error: InvalidFree unknown_block
// leak: definite=24 indirect=0 possible=0
#include <assert.h>
#include <stddef.h>
#include <valgrind/memcheck.h>

static char memory[4096], pool, moved_pool, other_pool;
static volatile size_t base = 1024; // Keeps pointers to the blocks out of the program.
static volatile char sink;

void use_after_arena(void)
{
    sink = memory[base + 64];
}

void use_after_destroy(void)
{
    sink = memory[3 * base];
}

void unknown_pool(void)
{
    VALGRIND_MEMPOOL_ALLOC(&pool, memory, 8);
}

void unknown_block(void)
{
    VALGRIND_MEMPOOL_FREE(&other_pool, memory + base);
}

int main(void)
{
    VALGRIND_CREATE_MEMPOOL_EXT(&pool, 0, 0,
                                VALGRIND_MEMPOOL_METAPOOL | VALGRIND_MEMPOOL_AUTO_FREE);
    for (size_t arena = base; arena <= 2 * base; arena += base) {
        VALGRIND_MEMPOOL_ALLOC(&pool, memory + arena, 512);
        VALGRIND_MALLOCLIKE_BLOCK(memory + arena + 64, 24, 0, 0);
    }
    VALGRIND_MOVE_MEMPOOL(&pool, &moved_pool);
    assert(!VALGRIND_MEMPOOL_EXISTS(&pool) && VALGRIND_MEMPOOL_EXISTS(&moved_pool));
    VALGRIND_MEMPOOL_FREE(&moved_pool, memory + base);
    use_after_arena();
    unknown_pool();

    VALGRIND_CREATE_MEMPOOL(&other_pool, 0, 0);
    VALGRIND_MEMPOOL_ALLOC(&other_pool, memory + 3 * base + 256, 8);
    VALGRIND_MEMPOOL_CHANGE(&other_pool, memory + 3 * base + 256, memory + 3 * base, 16);
    unknown_block();
    VALGRIND_DESTROY_MEMPOOL(&other_pool);
    use_after_destroy();
    return 0;
}
