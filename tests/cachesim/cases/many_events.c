// More than 2^32 instructions on one line.
// build: -O0
// count: long_run Ir=4410000002 Bc=90000000
#include "loop.h"

FUNCTION(long_run, "mov $90000000, %ecx; 1: .skip 47, 0x90; dec %ecx; jne 1b; ret");

int main(void)
{
    long_run(0);
    return 0;
}
