// usage: crowd THREADS [hold]. That many threads are alive at once, twice over; each calls work.
// With "hold", they wait for a byte of input first. Prints the most memory in use, in KB.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static pthread_barrier_t all;

void work(void) {}

static void *meet(void *block)
{
    pthread_barrier_wait(&all);
    pthread_barrier_wait(&all);
    work();
    free(block);
    return NULL;
}

static void gather(int count, int holds)
{
    pthread_t *threads = calloc(count, sizeof *threads);
    char byte;

    for (int i = 0; i < count; i++)
        if (pthread_create(&threads[i], NULL, meet, malloc(1)))
            exit(2);
    pthread_barrier_wait(&all);
    if (holds && (write(STDOUT_FILENO, "\n", 1) != 1 || read(STDIN_FILENO, &byte, 1) != 1))
        exit(2);
    pthread_barrier_wait(&all);
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    free(threads);
}

int main(int argc, char **argv)
{
    int count = (int)strtol(argv[1], NULL, 10);
    struct rusage usage;

    pthread_barrier_init(&all, NULL, count + 1);
    gather(count, argc > 2);
    gather(count, 0);
    getrusage(RUSAGE_SELF, &usage);
    printf("%ld\n", usage.ru_maxrss);
    return 0;
}
