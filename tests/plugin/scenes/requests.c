// What a program can ask of Valgrind. Natively the requests do nothing.
#include "scene.h"

#include <valgrind/valgrind.h>

FUNCTION long wrapped(long depth)
{
    static long (*volatile again)(long) = wrapped;

    return depth ? again(depth - 1) + 1 : 0;
}

long I_WRAP_SONAME_FNNAME_ZU(NONE, wrapped)(long depth)
{
    OrigFn original;
    long result;

    VALGRIND_GET_ORIG_FN(original);
    CALL_FN_W_W(result, original, depth);
    return result + 100;
}

FUNCTION long jumps_to_wrapped(long depth)
{
    return wrapped(depth);
}

SCENE(wrapping)
{
    for (long depth = 0; depth < 3; depth++)
        printf("%ld %ld\n", wrapped(depth), jumps_to_wrapped(depth));
}

FUNCTION long double replaced(long double first, long double second)
{
    return first - second;
}

long double I_REPLACE_SONAME_FNNAME_ZU(NONE, replaced)(long double first, long double second)
{
    return first + second;
}

// Its first instruction is one of x87's, and its result is on that unit's stack.
long double third_of(const long double *value);
ASSEMBLY(third_of, "fldt (%rdi); push $3; fidivl (%rsp); pop %rax; ret");

long double I_WRAP_SONAME_FNNAME_ZU(NONE, third_of)(const long double *value)
{
    OrigFn original;
    long double result;

    VALGRIND_GET_ORIG_FN(original);
    CALL_FN_v_W(original, value);
    __asm__ volatile("" : "=t"(result));
    return -result;
}

SCENE(long_doubles)
{
    long double precise = 1 + 0x1p-63L, triple = 3 + 0x3p-62L;

    for (int i = 0; i < 2; i++)
        printf("%La %La\n", replaced(precise, 0x1p-62L), third_of(&triple));
}

static long add(long thread, long first, long second)
{
    return first + second;
}

SCENE(requests)
{
    for (long i = 0; i < 2; i++) {
        printf("%d %ld\n", RUNNING_ON_VALGRIND, (long)VALGRIND_NON_SIMD_CALL2(add, 40, i));
        VALGRIND_PRINTF("request %ld\n", i);
    }
}

SCENE(discard)
{
    unsigned char *code = (unsigned char *)map_at(0, PAGE, READ_WRITE | PROT_EXEC);

    memcpy(code, "\xb8\0\0\0\0\xc3", 6); // mov $0, %eax; ret
    for (int i = 0; i < 3; i++) {
        code[1] = i;
        VALGRIND_DISCARD_TRANSLATIONS(code + 1, 1);
        printf("%d\n", ((int (*)(void))code)());
    }
}
