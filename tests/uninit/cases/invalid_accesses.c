// An invalid read is one error: its value counts as defined. An aligned load that only ends
// outside its block is none, until the bytes from outside are used.
// build: -O0 -fno-builtin
// error: InvalidRead read_past_end
// error: InvalidRead read_freed
// error: InvalidRead read_before_start
// error: InvalidWrite write_undefined_past_end
// error: InvalidRead read_back
// error: UninitCondition use_outer_bytes
// leak: definite=0 indirect=0 possible=0
#include "../programs/uses.h"

void read_past_end(void)
{
    int *block = malloc(16);

    BRANCH_ON(block[4]);
    free(block);
}

void read_before_start(void)
{
    char *block = malloc(16);

    BRANCH_ON(block[-1]);
    free(block);
}

void read_freed(void)
{
    long *block = malloc(16);

    free(block);
    BRANCH_ON(block[1]);
}

void write_undefined_past_end(char *block)
{
    block[5] = undefined(1);
}

void read_back(char *block)
{
    BRANCH_ON(block[5]);
}

void use_inner_bytes(long *block)
{
    BRANCH_ON(*block & 0xffffffffff);
}

void use_outer_bytes(long *block)
{
    BRANCH_ON(*block >> 40);
}

int main(void)
{
    void *five_bytes = calloc(5, 1);

    read_past_end();
    read_before_start();
    read_freed();
    use_inner_bytes(five_bytes);
    use_outer_bytes(five_bytes);
    write_undefined_past_end(five_bytes);
    read_back(five_bytes);
    free(five_bytes);
    return 0;
}
