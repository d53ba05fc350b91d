// Aligned accesses that straddle the end of an odd-sized block, with partial loads disallowed.
// build: -O0
// flags: --partial-loads-ok=no
// error: InvalidRead load_int
// error: InvalidRead load_long
// error: InvalidWrite store_long
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static volatile long sink;

void load_int(const int *address)
{
    sink = *address;
}

void load_long(const long *address)
{
    sink = *address;
}

void store_long(long *address)
{
    *address = 0;
}

int main(void)
{
    char *block = calloc(15, 1);

    load_int((int *)(block + 12));
    load_long((long *)(block + 8));
    store_long((long *)(block + 8));
    free(block);
    return 0;
}
