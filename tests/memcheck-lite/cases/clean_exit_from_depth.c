// The callers of exit still hold their blocks, in frames and in registers, and so does a handler.
// build: -O2
// error: none
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>
#include <unistd.h>

static volatile int leaves = 1;

__attribute__((noipa)) static void maybe_exit(void (*leave)(int))
{
    if (leaves)
        leave(0);
}

__attribute__((noipa)) static void release(void *block)
{
    free(block);
}

static void handler(void)
{
    void *block = malloc(30);
    maybe_exit(_exit);
    release(block);
}

int main(void)
{
    void *block = malloc(10);
    atexit(handler);
    maybe_exit(exit);
    release(block);
    return 1;
}
