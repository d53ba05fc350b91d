// Use of a block after free, after a moving realloc, and after many later allocations.
// build: -O0
// error: InvalidRead read_freed
// error: InvalidWrite write_freed
// error: InvalidRead read_reallocated
// error: InvalidRead read_long_after
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static volatile int sink;

void read_freed(int *p)
{
    sink = p[3];
}

void write_freed(int *p)
{
    p[7] = 1;
}

void read_reallocated(int *p)
{
    sink = p[0];
}

void read_long_after(int *p)
{
    sink = p[0];
}

int main(void)
{
    int *freed = calloc(8, sizeof(int));
    free(freed);
    read_freed(freed);
    write_freed(freed);

    int *old = calloc(8, sizeof(int));
    int *grown = realloc(old, 1 << 20);
    read_reallocated(old);
    free(grown);

    for (int i = 0; i < 10000; i++)
        free(malloc(8 * sizeof(int)));
    int *same_size = calloc(8, sizeof(int));
    read_long_after(freed);
    free(same_size);
    return 0;
}
