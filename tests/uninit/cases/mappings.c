// A mapping's bits move with it and survive mprotect. New pages are defined, whatever was there.
// build: -O0
// error: UninitCondition use_moved
// leak: definite=0 indirect=0 possible=0
#define _GNU_SOURCE
#include <sys/mman.h>

#include "../programs/uses.h"

enum { PAGE = 4096, WRITABLE = PROT_READ | PROT_WRITE };

static char *map(void *place, size_t size)
{
    return mmap(place, size, WRITABLE, MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED : 0), -1,
                0);
}

void use_moved(char *pages)
{
    BRANCH_ON(pages[PAGE + 1]);
}

int main(void)
{
    char *pages = map(NULL, 2 * PAGE), *target = map(NULL, 4 * PAGE);

    pages[PAGE + 1] = undefined(0);
    pages[PAGE + 2] = undefined(0) & 0x18;
    VALGRIND_MAKE_MEM_UNDEFINED(target, 4 * PAGE);
    assert(mremap(pages, 2 * PAGE, 4 * PAGE, MREMAP_MAYMOVE | MREMAP_FIXED, target) == target);
    ASSERT_DEFINED(target, PAGE + 1);
    assert(has_bits(target + PAGE + 2, 1, 0x18));
    ASSERT_DEFINED(target + PAGE + 3, 3 * PAGE - 3);
    mprotect(target, 4 * PAGE, PROT_READ);
    use_moved(target);

    ASSERT_DEFINED(map(pages, 2 * PAGE), 2 * PAGE);
    ASSERT_DEFINED(map(target, 2 * PAGE), 2 * PAGE);
    VALGRIND_MAKE_MEM_UNDEFINED(pages, PAGE);
    munmap(pages, PAGE);
    ASSERT_DEFINED(map(pages, PAGE), PAGE);
    return 0;
}
