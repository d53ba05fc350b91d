// Stores of 1, 2, 4, 8, 16 and 32 bytes that end one byte past a block.
// build: -O1 -mavx
// error: InvalidWrite store1
// error: InvalidWrite store2
// error: InvalidWrite store4
// error: InvalidWrite store8
// error: InvalidWrite store16
// error: InvalidWrite store32
// leak: definite=0 indirect=0 possible=0
#include <immintrin.h>
#include <stdlib.h>

#define DEFINE_STORE(width, type)                                     \
    typedef type bytes##width __attribute__((aligned(1), may_alias)); \
    __attribute__((noipa)) void store##width(char *end)               \
    {                                                                 \
        *(volatile bytes##width *)(end - width) = (bytes##width){0};  \
    }

DEFINE_STORE(1, char)
DEFINE_STORE(2, short)
DEFINE_STORE(4, int)
DEFINE_STORE(8, long)
DEFINE_STORE(16, __m128_u)
DEFINE_STORE(32, __m256_u)

int main(void)
{
    void (*const stores[])(char *) = {store1, store2, store4, store8, store16, store32};
    char *block = malloc(64);

    for (int i = 0; i < 6; i++)
        stores[i](block + 65);
    free(block);
    return 0;
}
