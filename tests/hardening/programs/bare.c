// Calls, misses, an invalid read and a leak. Without libc, Valgrind starts it in a few
// milliseconds.
#include <stddef.h>

enum { STRIDE = 4096, EXIT_GROUP = 231 };

int depth = 5; // Valgrind reads the symbols only of a program that has data.
static char table[32 * STRIDE];

// memcheck-lite finds these two by their names, and puts its own in their place.
void *malloc(size_t size)
{
    return table + size;
}

void free(void *block)
{
    (void)block;
}

static int descend(int levels) // NOLINT(misc-no-recursion)
{
    for (size_t i = 0; i < sizeof table; i += STRIDE)
        table[i]++;
    return levels ? descend(levels - 1) : 0;
}

// NOLINTBEGIN(clang-analyzer-*,bugprone-reserved-identifier)
void _start(void)
{
    char *freed = malloc(8), *lost = malloc(24);

    free(freed);
    if (lost[0] == freed[0])
        depth++;
    lost = NULL;
    descend(depth);
    __asm__ volatile("syscall" : : "a"(EXIT_GROUP), "D"(0));
}
// NOLINTEND(clang-analyzer-*,bugprone-reserved-identifier)
