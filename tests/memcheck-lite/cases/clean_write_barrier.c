// A handler unprotects the page that faulted, and library routines carry on as if nothing happened.
// build: -O0 -fno-builtin
// flags: --px-default=allregs-at-mem-access
// error: none
// leak: definite=0 indirect=0 possible=0
#include <assert.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096, SIZE = 2 * PAGE };

static char *pages;
static volatile int faults;

static void unprotect(int number)
{
    faults += number == SIGSEGV;
    mprotect(pages + PAGE, PAGE, PROT_READ | PROT_WRITE);
}

int main(void)
{
    pages = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    signal(SIGSEGV, unprotect);
    for (int i = 0; i < SIZE; i++)
        pages[i] = (char)i;

    mprotect(pages + PAGE, PAGE, PROT_READ);
    memmove(pages, pages + 1, SIZE - 1);
    for (int i = 0; i < SIZE - 1; i++)
        assert(pages[i] == (char)(i + 1));

    char *text = strcpy(pages + PAGE - 24, "ab");
    mprotect(pages + PAGE, PAGE, PROT_READ);
    strcat(text, "a tail that is long enough to reach the second page");
    assert(strcmp(text, "aba tail that is long enough to reach the second page") == 0);

    mprotect(pages + PAGE, PAGE, PROT_NONE);
    pages[PAGE] = 1;
    assert(faults == 3);
    return 0;
}
