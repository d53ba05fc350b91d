// Misuses each string routine in each way that its arguments allow, in a function of its own.
// The argument chooses the way: overrun, freed, undefined or overlap.
#define _GNU_SOURCE
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#include <valgrind/memcheck.h>

void *__memcpy_chk(void *, const void *, size_t, size_t);
void *__memmove_chk(void *, const void *, size_t, size_t);
void *__mempcpy_chk(void *, const void *, size_t, size_t);
void *__memset_chk(void *, int, size_t, size_t);
char *__strcpy_chk(char *, const char *, size_t);
char *__stpcpy_chk(char *, const char *, size_t);
char *__strncpy_chk(char *, const char *, size_t, size_t);
char *__strcat_chk(char *, const char *, size_t);
char *__strncat_chk(char *, const char *, size_t, size_t);
wchar_t *__wmemset_chk(wchar_t *, wchar_t, size_t, size_t);

enum { LENGTH = 8, COUNT = LENGTH + 1, ROOM = 64 };

static const char *way;
static locale_t locale;
static volatile long sink;

// The good operands.
static const char same[ROOM] = "aaaaaaaa";
static const wchar_t wide_same[ROOM] = L"aaaaaaaa";
static char spare[ROOM];
static wchar_t wide_spare[ROOM];

// LENGTH characters and a terminator, which are spoilt in the chosen way.
static void *spoilt(const void *text, size_t unit)
{
    char *block = calloc(ROOM, unit);

    memcpy(block, text, COUNT * unit);
    if (strcmp(way, "overrun") == 0)
        VALGRIND_MAKE_MEM_NOACCESS(block + LENGTH * unit, (ROOM - LENGTH) * unit);
    else if (strcmp(way, "undefined") == 0)
        VALGRIND_MAKE_MEM_UNDEFINED(block, COUNT * unit);
    else if (strcmp(way, "freed") == 0)
        free(block);
    return block;
}

#define BAD spoilt(same, 1)
#define WIDE_BAD spoilt(wide_same, sizeof(wchar_t))

// X(name, call). Of the target and the source of a copy, one is spoilt, or they overlap.
#define SEARCHES(X)                                           \
    X(strlen, strlen(BAD))                                    \
    X(strnlen, strnlen(BAD, COUNT))                           \
    X(strchr, strchr(BAD, 'z'))                               \
    X(index, index(BAD, 'z'))                                 \
    X(strchrnul, strchrnul(BAD, 'z'))                         \
    X(strrchr, strrchr(BAD, 'z'))                             \
    X(rindex, rindex(BAD, 'z'))                               \
    X(memchr, memchr(BAD, 'z', COUNT))                        \
    X(memrchr, memrchr(BAD, 'z', COUNT))                      \
    X(rawmemchr, rawmemchr(BAD, 0))                           \
    X(strcmp, strcmp(BAD, same))                              \
    X(strncmp, strncmp(BAD, same, COUNT))                     \
    X(memcmp, memcmp(BAD, same, COUNT))                       \
    X(bcmp, bcmp(BAD, same, COUNT))                           \
    X(strcasecmp, strcasecmp(BAD, same))                      \
    X(strncasecmp, strncasecmp(BAD, same, COUNT))             \
    X(strcasecmp_l, strcasecmp_l(BAD, same, locale))          \
    X(strncasecmp_l, strncasecmp_l(BAD, same, COUNT, locale)) \
    X(strspn, strspn(BAD, "ab"))                              \
    X(strcspn, strcspn(BAD, "yz"))                            \
    X(strpbrk, strpbrk(BAD, "yz"))                            \
    X(strstr, strstr(BAD, "yz"))                              \
    X(strstr_needle, strstr(same, BAD))                       \
    X(strcasestr, strcasestr(BAD, "yz"))                      \
    X(strcasestr_needle, strcasestr(same, BAD))               \
    X(strdup, strdup(BAD))                                    \
    X(strtok, strtok(BAD, "yz"))                              \
    X(wcslen, wcslen(WIDE_BAD))                               \
    X(wcsnlen, wcsnlen(WIDE_BAD, COUNT))                      \
    X(wcschr, wcschr(WIDE_BAD, L'z'))                         \
    X(wcsrchr, wcsrchr(WIDE_BAD, L'z'))                       \
    X(wmemchr, wmemchr(WIDE_BAD, L'z', COUNT))                \
    X(wcscmp, wcscmp(WIDE_BAD, wide_same))                    \
    X(wcsncmp, wcsncmp(WIDE_BAD, wide_same, COUNT))           \
    X(wmemcmp, wmemcmp(WIDE_BAD, wide_same, COUNT))           \
    X(setenv_name, setenv(BAD, "value", 1))                   \
    X(setenv_value, setenv("NAME", BAD, 1))                   \
    X(unsetenv, unsetenv(BAD))                                \
    X(putenv, putenv(BAD))

#define FILLS(X)                                     \
    X(memset, memset(BAD, 0, COUNT))                 \
    X(bzero, (bzero(BAD, COUNT), 0))                 \
    X(memset_chk, __memset_chk(BAD, 0, COUNT, ROOM)) \
    X(wmemset, wmemset(WIDE_BAD, 0, COUNT))          \
    X(wmemset_chk, __wmemset_chk(WIDE_BAD, 0, COUNT, ROOM))

#define COPIES(X)                                        \
    X(memcpy, memcpy(to, from, COUNT))                   \
    X(memmove, memmove(to, from, COUNT))                 \
    X(mempcpy, mempcpy(to, from, COUNT))                 \
    X(memccpy, memccpy(to, from, 'z', COUNT))            \
    X(memccpy_found, memccpy(to, from, 0, COUNT))        \
    X(bcopy, (bcopy(from, to, COUNT), 0))                \
    X(strcpy, strcpy(to, from))                          \
    X(stpcpy, stpcpy(to, from))                          \
    X(strncpy, strncpy(to, from, COUNT))                 \
    X(stpncpy, stpncpy(to, from, COUNT))                 \
    X(strcat, strcat(to, from))                          \
    X(strncat, strncat(to, from, COUNT))                 \
    X(memcpy_chk, __memcpy_chk(to, from, COUNT, ROOM))   \
    X(memmove_chk, __memmove_chk(to, from, COUNT, ROOM)) \
    X(mempcpy_chk, __mempcpy_chk(to, from, COUNT, ROOM)) \
    X(strcpy_chk, __strcpy_chk(to, from, ROOM))          \
    X(stpcpy_chk, __stpcpy_chk(to, from, ROOM))          \
    X(strncpy_chk, __strncpy_chk(to, from, COUNT, ROOM)) \
    X(strcat_chk, __strcat_chk(to, from, ROOM))          \
    X(strncat_chk, __strncat_chk(to, from, COUNT, ROOM))

#define WIDE_COPIES(X)                     \
    X(wmemcpy, wmemcpy(to, from, COUNT))   \
    X(wmemmove, wmemmove(to, from, COUNT)) \
    X(wcscpy, wcscpy(to, from))            \
    X(wcpcpy, wcpcpy(to, from))            \
    X(wcsncpy, wcsncpy(to, from, COUNT))   \
    X(wcpncpy, wcpncpy(to, from, COUNT))   \
    X(wcscat, wcscat(to, from))            \
    X(wcsncat, wcsncat(to, from, COUNT))

#define DEFINE(name, call)   \
    void in_##name(void)     \
    {                        \
        sink = (long)(call); \
    }

#define DEFINE_COPY(name, call)                  \
    void from_##name(void *to, const void *from) \
    {                                            \
        sink = (long)(call);                     \
    }                                            \
    void to_##name(void *to, const void *from)   \
    {                                            \
        sink = (long)(call);                     \
    }

SEARCHES(DEFINE)
FILLS(DEFINE)
COPIES(DEFINE_COPY)
WIDE_COPIES(DEFINE_COPY)

#define CALL(name, call) in_##name();
#define CALL_COPY(name, call)                         \
    from_##name(memset(spare, 0, sizeof spare), BAD); \
    to_##name(BAD, same);
#define CALL_WIDE_COPY(name, call)                                   \
    from_##name(memset(wide_spare, 0, sizeof wide_spare), WIDE_BAD); \
    to_##name(WIDE_BAD, wide_same);

// The source lies above the target, so that a plain loop ends. To append would never end.
#define CALL_OVERLAPPING(name, call)    \
    if (!strstr(#name, "cat")) {        \
        memcpy(spare + 1, same, COUNT); \
        to_##name(spare, spare + 1);    \
    }
#define CALL_WIDE_OVERLAPPING(name, call)                           \
    if (!strstr(#name, "cat")) {                                    \
        memcpy(wide_spare + 1, wide_same, COUNT * sizeof(wchar_t)); \
        to_##name(wide_spare, wide_spare + 1);                      \
    }

int main(int count, char **arguments)
{
    way = arguments[count - 1];
    locale = newlocale(LC_ALL_MASK, "C", 0);
    if (strcmp(way, "overlap") == 0) {
        COPIES(CALL_OVERLAPPING)
        WIDE_COPIES(CALL_WIDE_OVERLAPPING)
        return 0;
    }
    SEARCHES(CALL)
    FILLS(CALL)
    COPIES(CALL_COPY)
    WIDE_COPIES(CALL_WIDE_COPY)
    return 0;
}
