// Runs an instruction that the first letter of its argument chooses, and prints its process id.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void leave(int number)
{
    (void)number;
    _exit(7);
}

static void raise_again(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

void add_vectors(void)
{
    __asm__ volatile("vpaddd %zmm0, %zmm1, %zmm2");
}

void load_mask(void)
{
    __asm__ volatile("kmovw %eax, %k1");
}

int main(int argc, char **argv)
{
    char choice = *argv[argc - 1];

    printf("%d\n", getpid());
    fflush(stdout);
    if (choice == 'p' || choice == 'h')
        signal(SIGILL, choice == 'p' ? leave : raise_again);
    if (choice == 't')
        __builtin_trap();
    (choice == 'm' ? load_mask : add_vectors)();
    return 0;
}
