// The stack below the red zone may not be touched, and a new frame inherits nothing.
// build: -O0 -fno-builtin
// error: InvalidRead read_dead_local
// error: InvalidWrite write_dead_local
// error: UninitCondition use_former_value
// error: UninitCondition use_alloca
// error: UninitCondition use_large_frame
// leak: definite=0 indirect=0 possible=0
#include <alloca.h>
#include <string.h>

#include "../programs/uses.h"

static int *dead;

static void fill_frame(void)
{
    int locals[200];

    dead = memset(locals, 1, sizeof locals);
}

void read_dead_local(void)
{
    BRANCH_ON(*dead);
}

void write_dead_local(void)
{
    *dead = 1;
}

void use_former_value(void)
{
    int locals[200];

    BRANCH_ON(locals[100]);
}

void use_alloca(size_t size)
{
    char *bytes = alloca(size);

    BRANCH_ON(bytes[size / 2]);
    memset(bytes, 1, size);
}

void use_large_frame(void)
{
    char bytes[1 << 20];

    BRANCH_ON(bytes[1000]);
}

static void check_arrays_in_a_loop(void)
{
    for (int size = 300; size < 3000; size += 500) {
        char bytes[size];
        ASSERT_UNDEFINED(bytes, size - 128); // The rest was in the red zone, which is never reset.
        memset(bytes, 1, size);
    }
}

int main(void)
{
    fill_frame();
    read_dead_local();
    write_dead_local();
    fill_frame();
    use_former_value();
    fill_frame();
    use_alloca(600);
    use_large_frame();
    check_arrays_in_a_loop();
    return 0;
}
