// An instruction that faults counts when it runs again, and those before it count once.
// build: -O0
// flags: --px-default=allregs-at-mem-access --px-file-backed=allregs-at-mem-access
// count: resumed Ir=400 Dr=200 Dw=200 D1mw=200 I1mr=2
// count: abandoned Ir=200 Dr=100 D1mr=100 Dw=0 I1mr=1
// count: misaligned Ir=100 Dr=0 Dw=100
// count: fills Ir=8400 Dw=8000
// count: stops_filling Ir=4200 Dw=4000
// count: divides Ir=200 Dw=100
#include <setjmp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>

#include "loop.h"

enum { PAGE = 4096, ROUNDS = 100 };

__asm__(".text; .balign 64; .skip 60");
FUNCTION(resumed, "movb $1, (%rdi); mov 8(%rdi), %al; mov %al, 4096(%rdi); ret; .balign 64");
FUNCTION(abandoned, "mov (%rdi), %al; nop; mov %al, 4096(%rdi); .skip 80, 0x90; ret; .balign 64");
FUNCTION(misaligned, "mov %al, (%rdi); movaps %xmm0, 1(%rdi); ret");
#define FILL_ACROSS_PAGES "add $4056, %rdi; mov $80, %ecx; rep stosb; ret"
FUNCTION(fills, FILL_ACROSS_PAGES);
FUNCTION(stops_filling, FILL_ACROSS_PAGES);
FUNCTION(divides, "mov %al, (%rdi); mov 8(%rdi), %ecx; div %ecx; mov %eax, (%rdi); ret");

static char pages[4 * ROUNDS][PAGE] __attribute__((aligned(PAGE)));
static char *closed_page;
static sigjmp_buf landing;

static void handle(int number)
{
    if (!closed_page)
        siglongjmp(landing, number);
    mprotect(closed_page, PAGE, PROT_READ | PROT_WRITE); // NOLINT(*-signal-handler,cert-sig30-c)
}

static void survive(void (*function)(char *), char *memory)
{
    if (!sigsetjmp(landing, 1))
        function(memory);
}

int main(void)
{
    signal(SIGSEGV, handle);
    signal(SIGFPE, handle);
    for (size_t i = 0; i < ROUNDS; i++) {
        closed_page = pages[4 * i + 1];
        mprotect(closed_page, PAGE, PROT_NONE);
        resumed(pages[4 * i]);
        closed_page = 0;
        mprotect(pages[4 * i + 3], PAGE, PROT_NONE);
        survive(abandoned, pages[4 * i + 2]);
        survive(misaligned, pages[0]);
        survive(divides, pages[0]);
    }
    for (size_t i = 0; i < ROUNDS; i++) {
        closed_page = 0;
        mprotect(pages[1], PAGE, PROT_NONE);
        survive(stops_filling, pages[0]);
        closed_page = pages[1];
        fills(pages[0]);
    }
    return 0;
}
