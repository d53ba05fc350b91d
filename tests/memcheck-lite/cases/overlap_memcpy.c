// memcpy between ranges that share eight bytes.
// build: -O0 -fno-builtin
// error: Overlap shift_left
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>
#include <string.h>

void shift_left(char *block)
{
    memcpy(block, block + 8, 16);
}

int main(void)
{
    char *block = calloc(24, 1);

    shift_left(block);
    free(block);
    return 0;
}
