// Counts SIGRTMIN, which the kernel queues. SIGRTMIN + 1, which comes after those, prints the
// count.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    sigset_t both;
    int count = 0;

    (void)argv;
    sigemptyset(&both);
    sigaddset(&both, SIGRTMIN);
    sigaddset(&both, SIGRTMIN + 1);
    sigprocmask(SIG_BLOCK, &both, NULL);
    if (argc > 1)
        setpgid(0, 0);
    dprintf(STDOUT_FILENO, "\n");
    for (int number; (number = sigwaitinfo(&both, NULL)) != SIGRTMIN + 1;)
        count += number == SIGRTMIN;
    dprintf(STDOUT_FILENO, "%d\n", count);
    return 0;
}
