// Accesses far from a block are reported, and the program lives on as it would with glibc's heap.
// build: -O0
// error: InvalidRead far_before
// error: InvalidWrite far_after
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static volatile char sink;

void far_before(char *block)
{
    sink = block[-1000];
}

void far_after(char *block)
{
    block[1000000] = 1;
}

int main(void)
{
    char *block = malloc(8);

    far_before(block);
    far_after(block);
    free(block);
    return 0;
}
