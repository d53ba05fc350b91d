// The program that the files beside it are about. make.sh says how they were written.
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static long table[1 << 13];
static char *volatile kept;

static long leaf(long index)
{
    return table[index * 8]++;
}

static long descend(int depth)
{
    return depth ? descend(depth - 1) : leaf(0);
}

static void *work(void *count)
{
    for (long i = 0; i < (long)count; i++)
        leaf(i);
    descend(3);
    return NULL;
}

static void misuse(void)
{
    kept = malloc(16);
    if (*kept)
        table[0]++;
    kept[16] = 1;
    kept = malloc(100);
}

int main(int argc, char **argv)
{
    pthread_t thread;

    misuse();
    work((void *)1000);
    if (argc > 1 && *argv[1] == 't') {
        pthread_create(&thread, NULL, work, (void *)10);
        pthread_join(thread, NULL);
    }
    if (argc > 1 && *argv[1] == 'w')
        sleep(3);
    return 0;
}
