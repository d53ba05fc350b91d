// Pointers in pages that were made read-only, beside pages that cannot be read at all.
// build: -O0
// error: none
// leak: definite=0 indirect=0 possible=0
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096 };

static void *sealed_data[PAGE / sizeof(void *)] __attribute__((aligned(PAGE))) = {sealed_data};
static void *protected_block;

static void hide_pointers(void)
{
    void **mapping = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mapping[9] = malloc(1);
    mprotect(mapping, PAGE, PROT_READ);

    sealed_data[9] = malloc(2);
    mprotect(sealed_data, PAGE, PROT_READ);

    // The C library frees this table at the very end.
    hcreate(4);
    hsearch((ENTRY){strdup("key"), NULL}, ENTER);
}

int main(void)
{
    hide_pointers();
    protected_block = aligned_alloc(PAGE, PAGE);
    mprotect(protected_block, PAGE, PROT_NONE);
    return mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(tmpfile()), 0) == MAP_FAILED;
}
