// A handler on an alternate stack, first below and then above the interrupted frames.
// build: -O0
// calls: interrupted 40
// calls: on_signal 40
// calls: leaf 80
// edge: run_on interrupted 40
// edge: on_signal leaf 40
// edge: interrupted leaf 40
// edge: main run_on 2
#include <signal.h>
#include <stddef.h>

enum { STACK_SIZE = 64 * 1024 };

void leaf(void) {}

void on_signal(int signo)
{
    leaf();
}

void interrupted(void)
{
    raise(SIGUSR1);
    leaf();
}

void run_on(char *memory)
{
    sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = STACK_SIZE}, NULL);
    for (int i = 0; i < 20; i++)
        interrupted();
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}

int main(void)
{
    static char below[STACK_SIZE];
    char above[STACK_SIZE];

    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
    run_on(below);
    run_on(above);
    return 0;
}
