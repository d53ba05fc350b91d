// Memory outside the heap can be fenced off with the requests of memcheck.h.
// build: -O0
// error: InvalidWrite write_fenced
// leak: definite=0 indirect=0 possible=0
#include <stddef.h>
#include <sys/mman.h>
#include <valgrind/memcheck.h>

void write_fenced(char *page)
{
    page[100] = 1;
}

void write_reopened(char *page)
{
    page[100] = 2;
}

int main(void)
{
    char *page = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    VALGRIND_MAKE_MEM_NOACCESS(page + 100, 1);
    page[99] = page[101] = 1;
    write_fenced(page);
    VALGRIND_MAKE_MEM_DEFINED(page + 100, 1);
    write_reopened(page);
    return 0;
}
