// Long jumps into an outer level of a recursion, past variable-sized frames, and without libc.
// build: -O0
// build: -O2 -D_FORTIFY_SOURCE=2
// build: -O2 -static
// calls: level 140
// path: main;level;recover 20
// calls: built_in 60
// path: main;built_in;recover 20
// path: main;built_in;relay 20
// path: main;after 20
#include <alloca.h>
#include <setjmp.h>

#include "case.h"

static jmp_buf resume;
static void *small_buffer[5];

FUNCTION void recover(void)
{
    sink++;
}

FUNCTION void after(void)
{
    sink++;
}

FUNCTION void use(void *memory)
{
    sink++;
}

FUNCTION void level(int depth)
{
    if (depth == 2 && setjmp(resume)) {
        recover();
        return;
    }
    use(alloca(10000 + (size_t)depth));
    if (depth == 6)
        longjmp(resume, 1);
    level(depth + 1);
    sink++;
}

void built_in(int depth);

FUNCTION void relay(void)
{
    built_in(1);
    sink++;
}

// The jump starts and ends in one function, three frames apart.
FUNCTION void built_in(int depth)
{
    if (depth == 2)
        __builtin_longjmp(small_buffer, 1);
    if (depth == 1)
        built_in(2);
    else if (__builtin_setjmp(small_buffer))
        recover();
    else
        relay();
    sink++;
}

int main(void)
{
    for (int i = 0; i < 20; i++) {
        level(0);
        built_in(0);
        after();
    }
    return 0;
}
