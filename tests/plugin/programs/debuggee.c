// Works, spins with a value on the x87 stack until a signal or a debugger lets it go, and works
// again.
#include <signal.h>
#include <stdio.h>

#include "work.h"

volatile sig_atomic_t may_go_on;

static void let_go(int number)
{
    may_go_on = number;
}

void after_spinning(void)
{
    work(200);
}

int main(void)
{
    long double held = 2.5L;

    signal(SIGUSR1, let_go);
    work(10);
    puts("spinning");
    fflush(stdout);
    __asm__ volatile("1: cmpl $0, may_go_on(%%rip); je 1b" : "+t"(held)::"memory");
    after_spinning();
    work(3000);
    printf("%Lg\n", held);
    return 0;
}
