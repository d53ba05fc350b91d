// What could upset our own machine code: a store of its marker, and values that stay in registers
// across a test that fails.
// build: -O2
// error: InvalidWrite store_marker
// error: InvalidRead sum_across_errors
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static const long MARKER = -0x3ca1c0de;

__attribute__((noipa)) void store_marker(volatile long *pair)
{
    pair[0] = MARKER;
    pair[2] = 0;
}

__attribute__((noipa)) double sum_across_errors(volatile char *bad, double x, double y, long n)
{
    long a = n * 3, b = n * 5, c = n * 7, d = n * 11, e = n * 13;
    double p = x * y, q = x + y;

    __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+x"(p), "+x"(q));
    long zero = *bad;
    return (double)(a + b + c + d + e + zero) + p + q;
}

int main(void)
{
    long *pair = calloc(2, sizeof *pair);

    store_marker(pair);
    int is_right = pair[0] == MARKER && sum_across_errors((char *)(pair + 2), 2, 3, 1) == 50;
    free(pair);
    return !is_right;
}
