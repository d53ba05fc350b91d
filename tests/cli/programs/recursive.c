// Direct and mutual recursion, a thread and a signal, with counts known by design.
#include <pthread.h>
#include <signal.h>

static volatile int steps;

static int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

static int odd(int n);

static int even(int n)
{
    steps++;
    return n ? odd(n - 1) : 1;
}

static int odd(int n)
{
    steps++;
    return n ? even(n - 1) : 0;
}

static void leaf(void)
{
    for (int i = 0; i < 1000; i++)
        steps++;
}

static void *work(void *argument)
{
    leaf();
    return argument;
}

static void handle(int number)
{
    steps += number;
}

int main(void)
{
    pthread_t thread;

    pthread_create(&thread, NULL, work, NULL);
    pthread_join(thread, NULL);
    signal(SIGUSR1, handle);
    raise(SIGUSR1);
    leaf();
    return fibonacci(10) + even(10) + odd(5) != 57;
}
