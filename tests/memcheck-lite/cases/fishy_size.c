// Negative numbers passed as allocation sizes; each request fails and the old block survives.
// build: -O0 -fno-builtin
// error: FishyValue negative_malloc
// error: FishyValue negative_calloc
// error: FishyValue negative_realloc
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static volatile long negative = -8;

void *negative_malloc(void)
{
    return malloc(negative);
}

void *negative_calloc(void)
{
    return calloc(1, negative);
}

void *negative_realloc(void *block)
{
    return realloc(block, negative);
}

int main(void)
{
    char *block = malloc(8);

    if (negative_malloc() || negative_calloc() || negative_realloc(block))
        abort();
    block[7] = 0;
    free(block);
    return 0;
}
