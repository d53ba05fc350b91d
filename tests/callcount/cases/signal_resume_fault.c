// Restarting a function's first instruction after a handled fault is not a second call.
// build: -O2
// calls: store 10
// calls: on_fault 10
// calls: after 10
// edge: main store 10
// edge: main after 10
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>

enum { PAGE = 4096 };

static char *page;

__attribute__((noipa)) void on_fault(int signo)
{
    mprotect(page, PAGE, PROT_READ | PROT_WRITE);
}

__attribute__((noipa)) void store(char *address)
{
    *address = 1;
}

__attribute__((noipa)) void after(void) {}

int main(void)
{
    page = mmap(NULL, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    signal(SIGSEGV, on_fault);
    for (int i = 0; i < 10; i++) {
        mprotect(page, PAGE, PROT_NONE);
        store(page);
        after();
    }
    return 0;
}
