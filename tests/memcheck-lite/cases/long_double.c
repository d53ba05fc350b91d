// x87 loads and stores touch ten bytes: they fit a 10-byte block but not one byte further on.
// build: -O1
// error: InvalidWrite store_outside
// error: InvalidRead load_outside
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

typedef long double unaligned_long_double __attribute__((aligned(1)));

static volatile long double value = 1.5L;

__attribute__((noipa)) void within_bounds(volatile unaligned_long_double *p)
{
    *p = value + 1;
    value = *p + 1;
}

__attribute__((noipa)) void store_outside(unaligned_long_double *p)
{
    *p = value + 1;
}

__attribute__((noipa)) void load_outside(unaligned_long_double *p)
{
    value = *p + 1;
}

int main(void)
{
    char *block = malloc(10);

    within_bounds((void *)block);
    store_outside((void *)(block + 1));
    load_outside((void *)(block + 1));
    free(block);
    return 0;
}
