// Library calls through a lazily bound PLT; the first one goes through the resolver.
// build: -O2 -Wl,-z,lazy
// calls: rand_r 150
// calls: by_call 100
// calls: by_tail_call 50
// edge: by_call rand_r 100
// edge: by_tail_call rand_r 50
// edge: main by_call 100
// edge: main by_tail_call 50
#include <stdlib.h>

static unsigned seed;

__attribute__((noipa)) int by_call(void)
{
    return rand_r(&seed) + 1;
}

__attribute__((noipa)) int by_tail_call(void)
{
    return rand_r(&seed);
}

int main(void)
{
    for (int i = 0; i < 100; i++)
        by_call();
    for (int i = 0; i < 50; i++)
        by_tail_call();
    return 0;
}
