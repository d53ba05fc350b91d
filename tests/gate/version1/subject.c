// The baseline beside this file holds marks of these lines, so they must stay as they are.
#include <fcntl.h>
#include <stdlib.h>

static char *volatile kept;

static void lose(size_t size)
{
    kept = malloc(size);
    kept = NULL;
}

int main(void)
{
    for (size_t size = 10; size <= 30; size += 10)
        lose(size);
    kept = malloc(4);
    kept[4] = 1;
    free(kept);
    return open("/dev/null", O_RDONLY) < 0;
}
