// Blocks known only by an interior pointer are possibly lost; a past-the-end pointer is no
// reference.
// build: -O0
// error: none
// leak: definite=1000 indirect=0 possible=330
#include <stdlib.h>

char *volatile roots[6];

void allocate(void)
{
    // Possibly lost, and so is the child that it points to: 100 + 30.
    void **parent = calloc(1, 100);
    parent[0] = calloc(1, 30);
    roots[0] = (char *)parent + 40;

    // Possibly lost through its last byte: 200.
    roots[1] = (char *)calloc(1, 200) + 199;

    // Definitely lost: 1000.
    roots[2] = (char *)calloc(1, 1000) + 1000;

    // Reachable, because a start pointer outranks an interior one.
    roots[4] = calloc(1, 4000);
    roots[3] = roots[4] + 40;

    // Reachable, although an empty block has no interior.
    roots[5] = malloc(0);
}

int main(void)
{
    allocate();
    return 0;
}
