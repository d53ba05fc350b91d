// Comparisons that depend on the locale run in the program, a byte at a time, and are checked like
// any of its code.
#include <ctype.h>
#include <locale.h>
#include <stddef.h>
#include <stdint.h>

#include <pub_tool_basics.h>

#include <pub_tool_redir.h>

// A program need not have a C library, and then never calls these.
#pragma weak __ctype_tolower_loc

#define REPLACE(number, Result, symbol, ...)                                       \
    Result VG_REPLACE_FUNCTION_EZU(number, VG_Z_LIBC_SONAME, symbol)(__VA_ARGS__); \
    Result VG_REPLACE_FUNCTION_EZU(number, VG_Z_LIBC_SONAME, symbol)(__VA_ARGS__)

static inline __attribute__((always_inline)) int
compare(const unsigned char *first, const unsigned char *second, size_t limit, const int *lower)
{
    for (size_t at = 0; at < limit; at++) {
        int one = lower[first[at]], other = lower[second[at]];
        if (one != other || !one)
            return one - other;
    }
    return 0;
}

REPLACE(30010, int, strcasecmp, const void *first, const void *second)
{
    return compare(first, second, SIZE_MAX, *__ctype_tolower_loc());
}

REPLACE(30020, int, strncasecmp, const void *first, const void *second, size_t limit)
{
    return compare(first, second, limit, *__ctype_tolower_loc());
}

REPLACE(30030, int, strcasecmp_l, const void *first, const void *second, locale_t locale)
{
    return compare(first, second, SIZE_MAX, locale->__ctype_tolower);
}

REPLACE(30040, int, strncasecmp_l, const void *first, const void *second, size_t limit,
        locale_t locale)
{
    return compare(first, second, limit, locale->__ctype_tolower);
}

REPLACE(30050, const void *, strcasestr, const unsigned char *text, const unsigned char *wanted)
{
    const int *lower = *__ctype_tolower_loc();

    for (size_t matched = 0; lower[wanted[matched]];) {
        int next = lower[text[matched]];
        if (!next)
            return NULL;
        if (next == lower[wanted[matched]]) {
            matched++;
        } else {
            text++;
            matched = 0;
        }
    }
    return text;
}
