// Goes to the limit of Valgrind that its first argument names, and then exits with the second.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PAGE = 4096, MANY_PAGES = 40000, NUMBER_OF_NO_CALL = 999, NO_GUARDS = 77 };

static char *reserve(size_t size)
{
    char *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

    return start == MAP_FAILED ? NULL : start;
}

static void split_into_many_mappings(void)
{
    char *pages = reserve((size_t)MANY_PAGES * PAGE);

    for (size_t i = 0; i < MANY_PAGES; i += 2)
        mprotect(pages + i * PAGE, PAGE, PROT_READ);
}

static void guard_pages(size_t count)
{
    enum { INSTALL_GUARD = 102 };
    char *pages = reserve(count * PAGE);

    for (size_t i = 0; i < count; i++)
        if (madvise(pages + i * PAGE, PAGE, INSTALL_GUARD) != 0)
            exit(NO_GUARDS);
}

static void settle_for_less(void)
{
    for (size_t size = 1UL << 40; !reserve(size);)
        size /= 2;
}

static void fill_heap(size_t size, size_t most)
{
    static void *volatile block;

    do
        block = malloc(size);
    while (block && --most);
}

// None is Valgrind's doing.
static void ask_for_nonsense(void)
{
    reserve(1UL << 60);
    sbrk(1L << 60);
    (void)mmap(NULL, 1UL << 30, PROT_NONE, MAP_ANONYMOUS, -1, 0);
}

int main(int argc, char **argv)
{
    const char *deed = argc > 2 ? argv[1] : "";

    if (!strcmp(deed, "mappings"))
        split_into_many_mappings();
    else if (!strcmp(deed, "terabyte"))
        reserve(1UL << 40);
    else if (!strcmp(deed, "gigabyte"))
        reserve(1UL << 30);
    else if (!strcmp(deed, "guards"))
        guard_pages(2000);
    else if (!strcmp(deed, "break"))
        sbrk(100 << 20);
    else if (!strcmp(deed, "small blocks"))
        fill_heap(1000, 20000);
    else if (!strcmp(deed, "less"))
        settle_for_less();
    else if (!strcmp(deed, "nonsense"))
        ask_for_nonsense();
    else if (!strcmp(deed, "heap"))
        fill_heap(1 << 20, SIZE_MAX);
    else if (!strcmp(deed, "call"))
        syscall(NUMBER_OF_NO_CALL);
    else if (!strcmp(deed, "instruction"))
        __asm__(".byte 0x06");
    else if (!strcmp(deed, "library"))
        dlopen("./library.so", RTLD_NOW);
    else if (!strcmp(deed, "environment"))
        fclose(fopen("/proc/self/environ", "r"));
    return argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
}
