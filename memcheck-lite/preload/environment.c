// The C library keeps these strings unread, or reads only a part, and a fault in them would show at
// an exec or never. So they are read here first, in a frame that Memcheck's stacks have too.
#include <stddef.h>

#include <pub_tool_basics.h>

#include <pub_tool_redir.h>
#include <valgrind.h>

#define WRAP(symbol, ...)                                           \
    int VG_WRAP_FUNCTION_ZU(VG_Z_LIBC_SONAME, symbol)(__VA_ARGS__); \
    int VG_WRAP_FUNCTION_ZU(VG_Z_LIBC_SONAME, symbol)(__VA_ARGS__)

static inline __attribute__((always_inline)) void read_through(const volatile char *text)
{
    while (text && *text)
        text++;
}

static inline __attribute__((always_inline)) int pass_on(const char *first, const char *second,
                                                         int third)
{
    OrigFn original;
    Word result;

    VALGRIND_GET_ORIG_FN(original);
    read_through(first);
    read_through(second);
    CALL_FN_W_WWW(result, original, first, second, third);
    return (int)result;
}

WRAP(setenv, const char *name, const char *value, int overwrites)
{
    return pass_on(name, value, overwrites);
}

WRAP(putenv, const char *entry)
{
    return pass_on(entry, NULL, 0);
}

WRAP(unsetenv, const char *name)
{
    __asm__ volatile(""); // Keeps the compiler from merging this with putenv.
    return pass_on(name, NULL, 0);
}
