// The definedness requests of memcheck.h.
// build: -O0
// error: ClientCheck check_memory
// error: ClientCheck check_value
// error: ClientCheck check_freed
// error: UninitCondition use_marked
// error: InvalidRead read_fenced
// leak: definite=0 indirect=0 possible=0
#include "../programs/uses.h"

static char area[100];

void check_memory(void)
{
    assert(VALGRIND_CHECK_MEM_IS_DEFINED(area, sizeof area) == (unsigned long)area + 10);
}

void check_value(void)
{
    int unset;

    assert(VALGRIND_CHECK_VALUE_IS_DEFINED(unset));
}

void check_freed(void)
{
    char *block = calloc(8, 1), bits[8];

    free(block);
    assert(VALGRIND_CHECK_MEM_IS_DEFINED(block, 8) == (unsigned long)block);
    assert(VALGRIND_GET_VBITS(block, bits, 8) == 3);
    assert(VALGRIND_SET_VBITS(block, area + 50, 8) == 3);
}

void use_marked(void)
{
    BRANCH_ON(area[12]);
}

void read_fenced(void)
{
    sink = area[15];
}

static void set_single_bits(void)
{
    unsigned char bits[3] = {0x01, 0x00, 0xa0};

    assert(VALGRIND_SET_VBITS(area + 30, bits, 3) == 1);
    for (int i = 0; i < 3; i++)
        assert(has_bits(area + 30 + i, 1, bits[i]));
    BRANCH_ON(area[30] & 0xfe);
    BRANCH_ON(area[32] & 0x5f);
    VALGRIND_MAKE_MEM_DEFINED(area + 30, 3);
}

int main(void)
{
    set_single_bits();
    VALGRIND_MAKE_MEM_UNDEFINED(area + 10, 11);
    ASSERT_DEFINED(area, 10);
    ASSERT_UNDEFINED(area + 10, 11);
    ASSERT_DEFINED(area + 21, 79);
    assert(!VALGRIND_CHECK_MEM_IS_ADDRESSABLE(area, sizeof area));
    assert(!VALGRIND_CHECK_MEM_IS_DEFINED(area, 10));
    check_memory();
    check_value();
    check_freed();
    use_marked();

    VALGRIND_MAKE_MEM_NOACCESS(area + 15, 1);
    VALGRIND_MAKE_MEM_DEFINED_IF_ADDRESSABLE(area, sizeof area);
    ASSERT_DEFINED(area, 15);
    ASSERT_DEFINED(area + 16, 84);
    read_fenced();
    VALGRIND_MAKE_MEM_UNDEFINED(area + 15, 1);
    ASSERT_UNDEFINED(area + 15, 1);

    VALGRIND_DISABLE_ERROR_REPORTING;
    BRANCH_ON(area[15]);
    VALGRIND_ENABLE_ERROR_REPORTING;
    return 0;
}
