// Built several times, with another NAME and SIZE each time.
#include <stdlib.h>

#ifndef SIZE
#define SIZE 1
#endif

void NAME(void)
{
    *(volatile char *)malloc(SIZE) = 0;
}
