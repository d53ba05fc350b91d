// The overflow never happens, because an access between it and its neighbour faults first.
// build: -O1
// signal: 11
// error: InvalidWrite stop_halfway
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>

static volatile long *block;

__attribute__((noipa)) long stop_halfway(volatile long *pair, volatile long *null)
{
    long first = pair[0];
    *null = first;
    return pair[2];
}

int main(void)
{
    block = calloc(2, sizeof *block);
    return (int)stop_halfway(block, NULL);
}
