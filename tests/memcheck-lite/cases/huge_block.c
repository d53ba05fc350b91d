// A block of more than 4 GB has exact bounds and an exact size.
// build: -O0
// error: InvalidWrite past_end
// leak: definite=4294967396 indirect=0 possible=0
#include <stdlib.h>

static const size_t SIZE = ((size_t)1 << 32) + 100;

void past_end(char *block)
{
    block[SIZE] = 1;
}

int main(void)
{
    char *block = malloc(SIZE);

    block[100] = block[SIZE - 1] = 1;
    past_end(block);
    return 0;
}
