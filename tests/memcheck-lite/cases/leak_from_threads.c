// What only a joined thread knew is lost. A running thread's TLS vector is not even possibly lost.
// build: -O0 -pthread
// error: none
// leak: definite=330 indirect=0 possible=0
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

static __thread void *volatile in_tls;

static void *finish(void *argument)
{
    in_tls = argument ? malloc(300) : NULL;
    return NULL;
}

static void *stay(void *argument)
{
    while (argument)
        pause();
    return NULL;
}

int main(void)
{
    pthread_t running, joined;

    pthread_create(&running, NULL, stay, malloc(4));
    pthread_create(&joined, NULL, finish, malloc(30));
    pthread_join(joined, NULL);
    return 0;
}
