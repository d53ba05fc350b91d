// Faults in the middle of blocks and of a string instruction, which are all resumed.
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>

enum { PAGE = 4096 };

static char *pages;

static void on_fault(int signo __attribute__((unused)))
{
    mprotect(pages + PAGE, PAGE, PROT_READ | PROT_WRITE);
}

int main(void)
{
    pages =
        mmap(NULL, (size_t)2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    signal(SIGSEGV, on_fault);
    for (int i = 0; i < 20; i++) {
        char *next = pages + PAGE - i % 2;
        size_t count = 2;
        mprotect(pages + PAGE, PAGE, PROT_NONE);
        __asm__ volatile("movb $0, -1(%0); rep stosb" : "+D"(next), "+c"(count)::"memory");
        mprotect(pages + PAGE, PAGE, PROT_NONE);
        __atomic_fetch_add(pages + PAGE, 1, __ATOMIC_SEQ_CST);

        // Loads that end their blocks.
        void *volatile *slot = (void **)(pages + PAGE);
        *slot = &&landed;
        mprotect(pages + PAGE, PAGE, PROT_NONE);
        __asm__ goto("incb -1(%0); jmp *(%0)" : : "r"(slot) : "memory" : landed);
    landed:
        mprotect(pages + PAGE, PAGE, PROT_NONE);
        __asm__ volatile("incb -1(%0); cmpq $0, (%0); je 1f; nop; 1:" : : "r"(slot) : "memory");
    }
    return 0;
}
