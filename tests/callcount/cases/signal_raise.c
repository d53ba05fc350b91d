// Signal handlers, one nested in the other, that return normally.
// build: -O0
// calls: on_outer 30
// calls: on_inner 30
// calls: leaf 90
// edge: on_outer leaf 30
// edge: on_inner leaf 30
// edge: main leaf 30
#include <signal.h>

void leaf(void) {}

void on_inner(int signo)
{
    leaf();
}

void on_outer(int signo)
{
    raise(SIGUSR2);
    leaf();
}

int main(void)
{
    signal(SIGUSR1, on_outer);
    signal(SIGUSR2, on_inner);
    for (int i = 0; i < 30; i++) {
        raise(SIGUSR1);
        leaf();
    }
    return 0;
}
