// Each allocator gives undefined bytes, but for calloc; realloc keeps what it moves, bit by bit.
// build: -O0 -fno-builtin
// error: UninitCondition undefined_size
// error: UninitCondition undefined_count
// error: UninitCondition undefined_new_size
// error: UninitCondition undefined_pointer
// leak: definite=0 indirect=0 possible=0
#include <malloc.h>
#include <string.h>

#include "../programs/uses.h"

static const size_t sizes[] = {1, 7, 16, 100, 4096, 70000, 3 << 20};

static void check_fresh(char *block, size_t size)
{
    ASSERT_UNDEFINED(block, 1);
    ASSERT_UNDEFINED(block + size / 2, 1);
    ASSERT_UNDEFINED(block + size - 1, 1);
    memset(block, 1, size);
    ASSERT_DEFINED(block + size - 1, 1);
    free(block);
}

static void check_zeroed(size_t size)
{
    free(malloc(size));
    char *block = calloc(size, 1);
    assert(!VALGRIND_CHECK_MEM_IS_DEFINED(block, size));
    free(block);
}

static void check_resized(size_t size)
{
    unsigned char *block = malloc(size + 2);

    block[0] |= 0x0f;
    block[size + 1] = 1;
    block = realloc(block, 2 * size + 4);
    assert(has_bits(block, 1, 0xf0));
    ASSERT_UNDEFINED(block + size, 1);
    ASSERT_DEFINED(block + size + 1, 1);
    ASSERT_UNDEFINED(block + size + 2, 1);
    block = realloc(realloc(block, size + 1), size + 2);
    assert(has_bits(block, 1, 0xf0));
    ASSERT_UNDEFINED(block + size + 1, 1);
    free(block);
}

void undefined_size(void)
{
    free(malloc(undefined(10)));
}

void undefined_count(void)
{
    free(calloc(undefined(10), 1));
}

void undefined_new_size(void)
{
    free(realloc(malloc(1), undefined(10)));
}

void undefined_pointer(void)
{
    free((void *)undefined((long)malloc(1)));
}

int main(void)
{
    for (int i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        void *aligned;
        for (int round = 0; round < 10; round++)
            check_fresh(malloc(sizes[i]), sizes[i]);
        check_fresh(realloc(NULL, sizes[i]), sizes[i]);
        check_fresh(memalign(256, sizes[i]), sizes[i]);
        check_fresh(valloc(sizes[i]), sizes[i]);
        assert(posix_memalign(&aligned, 64, sizes[i]) == 0);
        check_fresh(aligned, sizes[i]);
        check_zeroed(sizes[i]);
        check_resized(sizes[i]);
    }
    undefined_size();
    undefined_count();
    undefined_new_size();
    undefined_pointer();
    return 0;
}
