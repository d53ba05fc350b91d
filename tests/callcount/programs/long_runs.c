// usage: long_runs TAIL-CALLS DEPTH. Prints the peak memory of its process in kB.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define FUNCTION __attribute__((noinline))

static volatile long sink;

void pong(long calls);

FUNCTION void ping(long calls)
{
    if (calls > 1)
        pong(calls - 1);
    else
        sink++;
}

FUNCTION void pong(long calls)
{
    if (calls > 1)
        ping(calls - 1);
    else
        sink--;
}

void right(long depth);

FUNCTION void left(long depth)
{
    if (depth > 1)
        (depth * depth / 7 % 2 ? left : right)(depth - 1);
    sink++;
}

FUNCTION void right(long depth)
{
    if (depth > 1)
        (depth * depth / 5 % 2 ? left : right)(depth - 1);
    sink--;
}

int main(int argc, char **argv)
{
    struct rusage usage;

    if (argc != 3)
        return 2;
    ping(strtol(argv[1], NULL, 10));
    left(strtol(argv[2], NULL, 10));
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss);
    return 0;
}
