// Each way of reaching memory, just past a block.
// build: -O0 -march=armv8.1-a
// error: InvalidRead load_pair
// error: InvalidWrite store_pair
// error: InvalidRead load_vectors
// error: InvalidWrite store_vector
// error: InvalidRead load_exclusive
// error: InvalidRead load_exclusive_pair
// error: InvalidWrite store_exclusive
// error: InvalidRead add_atomically
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

#define ACCESS(name, code)                                                       \
    void name(char *end)                                                         \
    {                                                                            \
        __asm__(code : : "r"(end) : "x9", "x10", "v0", "v1", "memory"); \
    }

ACCESS(load_pair, "ldp x9, x10, [%0, -8]")
ACCESS(store_pair, "stp x9, x10, [%0, -8]")
ACCESS(load_vectors, "sub x9, %0, 16; ld1 {v0.16b, v1.16b}, [x9]")
ACCESS(store_vector, "stur q0, [%0, -15]")
ACCESS(load_exclusive, "ldxr w9, [%0]; clrex")
ACCESS(load_exclusive_pair, "ldxp x9, x10, [%0]; clrex")
ACCESS(store_exclusive, "stxr w9, x10, [%0]")
ACCESS(add_atomically, "ldadd w9, w10, [%0]")

int main(void)
{
    void (*const accesses[])(char *) = {load_pair, store_pair, load_vectors, store_vector,
        load_exclusive, load_exclusive_pair, store_exclusive, add_atomically};
    char *block = calloc(64, 1);

    for (int i = 0; i < 8; i++) {
        accesses[i](block + 32);
        accesses[i](block + 64);
    }
    free(block);
    return 0;
}
