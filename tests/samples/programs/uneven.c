// Spends three quarters of its time below heavy, and one quarter below light.
#include <time.h>

static volatile unsigned long sink;

// By the clock, so that a fast machine gives as many samples as a slow one.
static void spin(long milliseconds)
{
    clock_t end = clock() + milliseconds * (CLOCKS_PER_SEC / 1000);

    while (clock() < end)
        for (int i = 0; i < 1000000; i++)
            sink += (unsigned long)i;
}

static void heavy(void)
{
    spin(240);
}

static void light(void)
{
    spin(80);
}

int main(void)
{
    heavy();
    light();
    return 0;
}
