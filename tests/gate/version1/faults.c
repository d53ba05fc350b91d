// faults.json and faults-run.json are what Grindkit 0.1.0 made of this program.
#include <stdlib.h>

static char *volatile kept;
static volatile int taken;

static void store(char *at)
{
    *at = 1;
}

static void store_again(char *at)
{
    at[1] = 2;
}

static void lose(void)
{
    kept = malloc(7);
    kept = NULL;
}

static void work(int rounds)
{
    while (rounds--)
        free(malloc(8));
}

int main(int argc, char **argv)
{
    char *block = malloc(16);

    if (*block)
        taken = 1;
    store(block + 16);
    store_again(block + 16);
    free(block);
    store(block);
    lose();
    kept = malloc(30);
    kept = NULL;
    work(getenv("ROUNDS") ? atoi(getenv("ROUNDS")) : 10);
    return argc > 1 && *argv[1] == 'x';
}
