// Takes and frees barely touched blocks of the given megabytes, and prints the page faults of each.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ROUNDS = 50 };

static long faults_after_rounds(size_t size)
{
    struct rusage usage;

    for (int i = 0; i < ROUNDS; i++) {
        char *volatile block = malloc(size);
        block[0] = 1;
        free(block);
    }
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_minflt;
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        size_t size = (size_t)atol(arguments[i]) << 20;
        long before = faults_after_rounds(size);
        printf("%ld\n", (faults_after_rounds(size) - before) / ROUNDS);
    }
    return 0;
}
