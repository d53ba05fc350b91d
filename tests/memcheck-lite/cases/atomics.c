// Atomic read-modify-write instructions past a block, which are reported by their read.
// build: -O1 -mcx16
// error: InvalidRead fetch_add
// error: InvalidRead exchange
// error: InvalidRead compare_and_swap
// error: InvalidRead compare_and_swap_pair
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

__attribute__((noipa)) void fetch_add(int *p)
{
    __sync_fetch_and_add(p, 1);
}

__attribute__((noipa)) void exchange(char *p)
{
    __atomic_exchange_n(p, 0, __ATOMIC_SEQ_CST);
}

__attribute__((noipa)) void compare_and_swap(long *p)
{
    __sync_val_compare_and_swap(p, 1, 2);
}

__attribute__((noipa)) void compare_and_swap_pair(__int128 *p)
{
    __sync_val_compare_and_swap(p, 1, 2);
}

int main(void)
{
    char *block = calloc(24, 1);

    fetch_add((int *)(block + 24));
    exchange(block + 24);
    compare_and_swap((long *)(block + 24));
    compare_and_swap_pair((__int128 *)(block + 16)); // Only the upper half is outside.
    free(block);
    return 0;
}
