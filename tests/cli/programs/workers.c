// Two threads in turn, deep mutual recursion, and one read of each of 65,536 cold cache lines.
#include <pthread.h>
#include <stddef.h>

static volatile char lines[65536][64] __attribute__((aligned(64)));

static void leaf(void) {}

static void *work(void *count)
{
    for (int i = 0; i < *(int *)count; i++)
        leaf();
    return NULL;
}

static int odd(int number);

static int even(int number)
{
    return number == 0 || odd(number - 1);
}

static int odd(int number)
{
    return number != 0 && even(number - 1);
}

static int walk(void)
{
    int sum = 0;

    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++)
        sum += lines[i][0];
    return sum;
}

int main(void)
{
    for (int count = 10; count <= 20; count += 10) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, work, &count) != 0 || pthread_join(thread, NULL) != 0)
            return 1;
    }
    leaf();
    return walk() + !even(100000);
}
