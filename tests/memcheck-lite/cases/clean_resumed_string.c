// A string instruction meets a closed page, which a handler opens. Every element is still stored.
// build: -O1
// leak: definite=0 indirect=0 possible=0
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>

enum { PAGE = 4096, COUNT = 80 };

static char pages[2][PAGE] __attribute__((aligned(PAGE)));

static void open_page(int number)
{
    (void)number;
    mprotect(pages[1], PAGE, PROT_READ | PROT_WRITE);
}

int main(void)
{
    char *start = pages[1] - COUNT / 2, *next = start;
    size_t count = COUNT;

    sigaction(SIGSEGV, &(struct sigaction){.sa_handler = open_page}, NULL);
    mprotect(pages[1], PAGE, PROT_READ);
    __asm__ volatile("rep stosb" : "+D"(next), "+c"(count) : "a"(1) : "memory");
    return next != start + COUNT || !start[COUNT - 1];
}
