#include "inlined.h"

static char memory[1000];

int main(void)
{
    for (int i = 0; i < 1000; i++)
        store(&memory[i]);
    return 0;
}
