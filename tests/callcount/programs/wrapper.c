#include <valgrind/valgrind.h>

int original(int value)
{
    return value + 1;
}

int I_WRAP_SONAME_FNNAME_ZU(NONE, original)(int value)
{
    OrigFn function;
    int result;

    VALGRIND_GET_ORIG_FN(function);
    CALL_FN_W_W(result, function, value);
    return result;
}

int main(void)
{
    return original(original(original(0))) != 3;
}
