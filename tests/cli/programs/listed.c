// For annotate --assembly. ADDEND changes an instruction, but not its length or its line.
#include <stdlib.h>

#ifndef ADDEND
#define ADDEND 0x55
#endif

static volatile long sink;

__attribute__((always_inline)) static inline void step(void)
{
    sink += ADDEND;
}

int main(int argc, char **argv)
{
    for (int i = 0; i < 1000; i++) {
        step();
        sink += strtol(argv[0], NULL, 10);
    }
    if (argc > 5)
        sink = sink * argc + sink / argc + sink % argc + sink * sink + sink / 7;
    return 0;
}
