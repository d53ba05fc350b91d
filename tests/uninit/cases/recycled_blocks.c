// Neither a fill nor the bytes of an earlier block make a new block defined.
// build: -O0 -fno-builtin
// flags: --freelist-vol=0 --malloc-fill=0x55 --free-fill=0x66
// error: UninitCondition use_recycled
// leak: definite=0 indirect=0 possible=0
#include <string.h>

#include "../programs/uses.h"

void use_recycled(char *block)
{
    BRANCH_ON(block[3]);
}

int main(void)
{
    for (size_t size = 4; size < 300000; size *= 3) {
        for (int round = 0; round < 3; round++) {
            char *block = malloc(size);
            ASSERT_UNDEFINED(block + size - 4, 4);
            use_recycled(block);
            free(round ? memset(block, 1, size) : block);
            block = calloc(size, 1);
            assert(!VALGRIND_CHECK_MEM_IS_DEFINED(block, size));
            free(block);
        }
    }
    return 0;
}
