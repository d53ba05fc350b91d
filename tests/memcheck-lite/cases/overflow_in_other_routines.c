// Overruns by rep instructions, and inside wide, caseless and fortified routines.
// build: -O0 -fno-builtin
// signal: 6
// error: InvalidWrite by_rep_stos
// error: InvalidRead by_rep_movs
// error: InvalidWrite in_wcscpy
// error: InvalidWrite in_wmemset
// error: InvalidRead in_wcscmp
// error: InvalidRead in_strcasecmp
// error: InvalidRead in_strstr
// error: InvalidRead in_memcmp
// error: InvalidWrite in_strncpy_padding
// error: InvalidWrite in_memset_chk
// error: InvalidWrite in_strcpy_chk
// error: InvalidWrite in_memcpy_chk_that_aborts
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void *__memset_chk(void *to, int byte, size_t length, size_t room);
void *__memcpy_chk(void *to, const void *from, size_t length, size_t room);
char *__strcpy_chk(char *to, const char *from, size_t room);

static volatile long sink;
static char spare[32];
static void *eight;

void by_rep_stos(void *to, size_t count)
{
#ifdef __aarch64__
    while (count--)
        ((volatile char *)to)[count] = 0;
#else
    __asm__ volatile("rep stosb" : "+D"(to), "+c"(count) : "a"(0) : "memory");
#endif
}

void by_rep_movs(void *from, size_t count)
{
    void *to = spare;
#ifdef __aarch64__
    while (count--)
        ((volatile char *)to)[count] = ((char *)from)[count];
#else
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
#endif
}

void in_wcscpy(void)
{
    wcscpy(eight, L"ab");
}

void in_wcscmp(void)
{
    sink = wcscmp(eight, L"ab");
}

void in_wmemset(void)
{
    wmemset(eight, 0, 3);
}

void in_strcasecmp(void)
{
    sink = strcasecmp(memset(eight, 'x', 8), "XXXXXXXX");
}

void in_strstr(void)
{
    sink = (long)strstr(eight, "xy");
}

void in_memcmp(void)
{
    sink = memcmp(eight, "xxxxxxxx", 9);
}

void in_strncpy_padding(void)
{
    strncpy(eight, "a", 9);
}

void in_memset_chk(void)
{
    __memset_chk(eight, 0, 9, 100);
}

void in_strcpy_chk(void)
{
    __strcpy_chk(eight, "12345678", 100);
}

void in_memcpy_chk_that_aborts(void)
{
    __memcpy_chk(eight, spare, 9, 8);
}

int main(void)
{
    eight = calloc(8, 1);
    by_rep_stos(eight, 9);
    by_rep_movs(eight, 9);
    in_wcscpy();
    in_wcscmp();
    in_wmemset();
    in_strcasecmp();
    in_strstr();
    in_memcmp();
    in_strncpy_padding();
    in_memset_chk();
    in_strcpy_chk();
    in_memcpy_chk_that_aborts();
    return 0;
}
