// Large blocks are freed and taken again. Each use has exact bounds, whatever the last one did.
// build: -O0
// error: InvalidWrite into_freed_middle
// error: InvalidRead at_freed_end
// error: InvalidWrite past_smaller_successor
// error: InvalidWrite into_quarantined
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>
#include <sys/mman.h>

enum { MB = 1 << 20, PAGE = 4096 };

static volatile char sink;

void into_freed_middle(char *block)
{
    block[150 * MB] = 1;
}

void at_freed_end(char *block, size_t size)
{
    sink = block[size - 1];
}

void past_smaller_successor(char *block, size_t size)
{
    block[size] = 1;
    block[size + 20 * MB] = 1;
}

void into_quarantined(char *block)
{
    block[3 * MB] = 1;
}

int main(void)
{
    size_t size = 200 * MB + 5;
    char *modest = malloc(6 * MB), *block = aligned_alloc(PAGE, size);

    free(modest);
    block[100 * MB] = 1;
    mprotect(block + MB, PAGE, PROT_NONE);
    free(block);
    into_freed_middle(block);
    at_freed_end(block, size);

    size = 160 * MB + 3;
    block = calloc(size, 1);
    if (block[MB + PAGE] || block[MB + 2 * PAGE - 17] || block[100 * MB] || block[150 * MB])
        abort();
    for (size_t at = 0; at < 2 * MB; at += PAGE)
        block[at] = 1;
    past_smaller_successor(block, size);
    free(block);
    into_quarantined(modest);
    return 0;
}
