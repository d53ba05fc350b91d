// Hot code meets its first undefined value after many defined ones, and must report it once,
// repeat none of its effects, and go on.
// build: -O2 -fno-tree-vectorize
// error: UninitCondition late_load
// error: UninitCondition late_register
// error: UninitCondition late_double
// error: UninitCondition late_flags
// error: UninitValue late_address
// error: UninitValue late_call
// leak: definite=0 indirect=0 possible=0
#include <emmintrin.h>

#include "../programs/uses.h"

enum { ROUNDS = 50000, TAINTED_ROUND = 40000 };

static long values[ROUNDS], copies[ROUNDS], effects;

KEEP void late_load(const long *value)
{
    ++*(volatile long *)&effects;
    BRANCH_ON(*value);
}

KEEP void late_register(long value)
{
    __atomic_fetch_add(&effects, 1, __ATOMIC_SEQ_CST);
    BRANCH_ON(value);
}

KEEP void late_double(double value)
{
    BRANCH_ON(value > 0.5);
}

// The jump ends the block, so the flags carry the undefined bits into the next.
KEEP void late_flags(long value)
{
    __asm__ volatile("lea 1f(%%rip), %%rax; cmp $1, %0; jmp *%%rax; 1: je 2f; nop; 2:"
                     :
                     : "r"(value)
                     : "rax", "cc");
}

KEEP void late_address(long index)
{
    static volatile char table[2];

    table[index] = 1;
}

static void do_nothing(void) {}

KEEP void late_call(long offset)
{
    ((void (*)(void))((char *)do_nothing + offset))();
    sink++;
}

KEEP void copy_words(long *target, const long *source, int count)
{
    for (int i = 0; i < count; i++) {
        target[i] = source[i] + 1;
        ++*(volatile long *)&effects;
    }
}

KEEP void copy_vectors(long *target, const long *source, int count)
{
    for (int i = 0; i < count; i += 2)
        _mm_storeu_si128((void *)(target + i), ~_mm_loadu_si128((const void *)(source + i)));
}

static void check_copy(void (*copy)(long *, const long *, int))
{
    VALGRIND_MAKE_MEM_UNDEFINED(copies, sizeof copies);
    copy(copies, values, ROUNDS);
    assert(!VALGRIND_CHECK_MEM_IS_DEFINED(copies, TAINTED_ROUND * sizeof(long)));
    ASSERT_UNDEFINED(copies + TAINTED_ROUND, sizeof(long));
    ASSERT_DEFINED(copies + TAINTED_ROUND + 1, 100);
}

int main(void)
{
    values[TAINTED_ROUND] = undefined(0);
    for (int i = 0; i < ROUNDS; i++) {
        late_load(&values[i]);
        late_register(values[i]);
        late_double(values[i]);
        late_flags(values[i]);
        late_address(values[i]);
        late_call(values[i]);
    }
    check_copy(copy_words);
    check_copy(copy_vectors);
    assert(effects == 3 * ROUNDS && sink == ROUNDS);
    assert(VALGRIND_COUNT_ERRORS == 6);
    return 0;
}
