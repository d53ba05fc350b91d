// Live blocks have pages that fault, each for another reason. The leak search must survive them,
// and still follow the pointers on the pages after them.
// build: -O0
// error: none
// leak: definite=48 indirect=0 possible=0
#define _GNU_SOURCE
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <valgrind/memcheck.h>

enum { PAGE = 4096, INSTALL_GUARD = 102 };

static void *kept[8];
static int count;

// Its first page is written, so that definedness does not excuse the search from reading it.
static void *holder(size_t pages)
{
    char *block = kept[count++] = aligned_alloc(PAGE, pages * PAGE);

    memset(block, 0, 2 * PAGE);
    *(void **)(block + PAGE) = malloc(100);
    return block;
}

void lose_block(void)
{
    *(volatile char *)malloc(48) = 1;
}

// Linux has guard regions from 6.13 on, and older ones refuse the advice.
static void spoil_pages(void)
{
    void *small = holder(2), *large = holder(2000);

    VALGRIND_DO_QUICK_LEAK_CHECK; // Finds them readable.
    madvise(small, PAGE, INSTALL_GUARD);
    madvise(large, PAGE, INSTALL_GUARD);
    mprotect(holder(2), PAGE, PROT_NONE);
    mmap(holder(2), PAGE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memfd_create("empty", 0),
         0);
    munmap(holder(2), PAGE);
    madvise(holder(2), PAGE, MADV_DONTFORK);
}

int main(void)
{
    int status;

    spoil_pages();
    if (!fork())
        exit(0);
    wait(&status);
    lose_block();
    return status != 0;
}
