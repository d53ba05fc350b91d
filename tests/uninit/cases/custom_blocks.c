// Blocks of a custom allocator and of pools start undefined unless they are declared zeroed.
// build: -O0
// error: UninitCondition use_block
// error: UninitCondition use_grown_part
// error: UninitCondition use_piece
// leak: definite=0 indirect=0 possible=0
#include <string.h>

#include "../programs/uses.h"

static char arena[4096], pool[1024], zeroed_pool[1024];

void use_block(char *block)
{
    BRANCH_ON(block[0]);
}

void use_grown_part(char *block)
{
    BRANCH_ON(block[40]);
}

void use_piece(char *piece)
{
    BRANCH_ON(piece[0]);
}

static void use_allocator(void)
{
    char *block = arena + 64, *zeroed = arena + 512;

    VALGRIND_MALLOCLIKE_BLOCK(block, 32, 16, 0);
    VALGRIND_MALLOCLIKE_BLOCK(zeroed, 32, 16, 1);
    ASSERT_UNDEFINED(block, 32);
    ASSERT_DEFINED(zeroed, 32);
    use_block(block);
    memset(block, 1, 32);
    VALGRIND_RESIZEINPLACE_BLOCK(block, 32, 48, 16);
    ASSERT_DEFINED(block, 32);
    ASSERT_UNDEFINED(block + 32, 16);
    use_grown_part(block);
    VALGRIND_FREELIKE_BLOCK(block, 16);
    VALGRIND_FREELIKE_BLOCK(zeroed, 16);
}

static void use_pools(void)
{
    VALGRIND_CREATE_MEMPOOL(pool, 8, 0);
    VALGRIND_CREATE_MEMPOOL(zeroed_pool, 8, 1);
    for (int round = 0; round < 2; round++) {
        VALGRIND_MEMPOOL_ALLOC(pool, pool + 64, 20);
        VALGRIND_MEMPOOL_ALLOC(zeroed_pool, zeroed_pool + 64, 20);
        ASSERT_UNDEFINED(pool + 64, 20);
        ASSERT_DEFINED(zeroed_pool + 64, 20);
        use_piece(pool + 64);
        memset(pool + 64, 1, 20);
        VALGRIND_MEMPOOL_FREE(pool, pool + 64);
        VALGRIND_MEMPOOL_FREE(zeroed_pool, zeroed_pool + 64);
    }
    VALGRIND_DESTROY_MEMPOOL(pool);
    VALGRIND_DESTROY_MEMPOOL(zeroed_pool);
}

int main(void)
{
    use_allocator();
    use_pools();
    return 0;
}
