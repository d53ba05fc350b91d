// A pool inside a malloc'd block, described with the MEMPOOL requests.
// build: -O0
// error: InvalidWrite overflow
// error: InvalidRead use_after_release
// error: InvalidRead use_after_trim
// leak: definite=72 indirect=0 possible=0
#include <stdlib.h>
#include <valgrind/memcheck.h>

enum { POOL_SIZE = 4096, SLOT_SIZE = 128, REDZONE = 16 };

static char *pool;
static char *volatile kept;
static volatile char sink;

static char *acquire(int slot, size_t size)
{
    char *block = pool + slot * SLOT_SIZE + REDZONE;
    VALGRIND_MEMPOOL_ALLOC(pool, block, size);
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

void use_after_trim(char *block)
{
    sink = block[0];
}

void lose_block(void)
{
    acquire(3, 72);
}

int main(void)
{
    pool = malloc(POOL_SIZE);
    VALGRIND_MAKE_MEM_NOACCESS(pool, POOL_SIZE);
    VALGRIND_CREATE_MEMPOOL(pool, REDZONE, 1);
    kept = acquire(0, 30);

    char *block = acquire(1, 20);
    overflow(block);
    VALGRIND_MEMPOOL_FREE(pool, block);
    use_after_release(block);

    block = acquire(2, 20);
    VALGRIND_MEMPOOL_TRIM(pool, pool, SLOT_SIZE);
    use_after_trim(block);
    kept[29] = 1;

    lose_block();
    return 0;
}
