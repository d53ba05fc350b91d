// An overflow and a leak in a statically linked program.
// build: -O0 -static
// error: InvalidWrite overflow
// leak: definite=100 indirect=0 possible=0
#include <stdlib.h>

void overflow(char *block)
{
    block[10] = 1;
}

void *allocate(void)
{
    return calloc(1, 100);
}

int main(void)
{
    char *block = malloc(10);

    overflow(block);
    free(block);
    allocate();
    return 0;
}
