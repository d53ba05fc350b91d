// Unaligned loads of 1, 2, 4, 8, 16 and 32 bytes that end one byte past a block.
// build: -O1 -mavx
// error: InvalidRead load1
// error: InvalidRead load2
// error: InvalidRead load4
// error: InvalidRead load8
// error: InvalidRead load16
// error: InvalidRead load32
// leak: definite=0 indirect=0 possible=0
#include <immintrin.h>
#include <stdlib.h>

#define DEFINE_LOAD(width, type)                                      \
    typedef type bytes##width __attribute__((aligned(1), may_alias)); \
    volatile bytes##width sink##width;                                \
    __attribute__((noipa)) void load##width(char *end)                \
    {                                                                 \
        sink##width = *(volatile bytes##width *)(end - width);        \
    }

DEFINE_LOAD(1, char)
DEFINE_LOAD(2, short)
DEFINE_LOAD(4, int)
DEFINE_LOAD(8, long)
DEFINE_LOAD(16, __m128_u)
DEFINE_LOAD(32, __m256_u)

int main(void)
{
    void (*const loads[])(char *) = {load1, load2, load4, load8, load16, load32};
    char *block = calloc(64, 1);

    for (int i = 0; i < 6; i++)
        loads[i](block + 65);
    free(block);
    return 0;
}
