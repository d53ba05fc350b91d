// A handler asks for an alternate stack, and there is none. The usual one grows for its frame.
// build: -O1
// leak: definite=0 indirect=0 possible=0
#include <signal.h>
#include <stddef.h>

enum { DEPTH = 1000 };

static volatile sig_atomic_t signals;

static void count(int number)
{
    (void)number;
    signals++;
}

static int descend(int depth)
{
    volatile char frame[200];

    frame[0] = 0;
    raise(SIGUSR1);
    return depth > 1 ? descend(depth - 1) + frame[0] : 0;
}

int main(void)
{
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = count, .sa_flags = SA_ONSTACK}, NULL);
    return descend(DEPTH) || signals != DEPTH;
}
