// With unit.c, an error whose report needs the line tables of two units.
#include <stdlib.h>

int twice(int number);

int main(int argc, char **argv)
{
    volatile char *block = malloc(2);

    block[twice(argc)] = argv[0][0];
    free((void *)block);
    return 0;
}
