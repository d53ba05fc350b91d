// Uses the heap rightly, or with the fault that it is named after. Alone, it always exits with 0.
#include <stdlib.h>
#include <string.h>

enum { SIZE = 20 };

static char *volatile block;

int main(int argc, char **argv)
{
    const char *slash = argc ? strrchr(argv[0], '/') : NULL;
    const char *name = slash ? slash + 1 : "";

    block = malloc(SIZE);
    if (!block)
        return 1;
    block[strcmp(name, "overflow") == 0 ? SIZE : SIZE - 1] = 1;
    if (strcmp(name, "leak") != 0)
        free(block);
    block = NULL;
    return 0;
}
