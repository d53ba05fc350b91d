// The C library's byte-string functions on blocks of exactly the right size, at many offsets.
// build: -O0 -fno-builtin
// error: none
// leak: definite=0 indirect=0 possible=0
#define _GNU_SOURCE
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static volatile size_t sink;
static locale_t c_locale;

#define USE(value) (sink = (size_t)(value))

// a and b hold the same n letters and a terminator; out has room for n + 1 bytes.
static void terminated(char *a, char *b, char *out, size_t n)
{
    char *rest;

    USE(strlen(a)), USE(strnlen(a, n + 100));
    USE(strchr(a, '!')), USE(strchrnul(a, '!')), USE(strrchr(a, 'a')), USE(index(a, '!')),
        USE(rindex(a, '!'));
    USE(rawmemchr(a, 0)), USE(memchr(a, 0, n + 100));
    USE(strcmp(a, b)), USE(strncmp(a, b, n + 100)), USE(strcoll(a, b)), USE(strverscmp(a, b));
    USE(strcasecmp(a, b)), USE(strncasecmp(a, b, n + 100));
    USE(strcasecmp_l(a, b, c_locale)), USE(strncasecmp_l(a, b, n + 100, c_locale));
    USE(strspn(a, b)), USE(strspn(a, "abc")), USE(strcspn(a, "!?")), USE(strcspn("!?", a));
    USE(strpbrk(a, "!?")), USE(strpbrk("!?", a));
    USE(strstr(a, b)), USE(strstr(a, "a!")), USE(strcasestr(a, b)), USE(strcasestr(a, "A!"));
    USE(strcpy(out, a)), USE(stpcpy(out, a)), USE(strncpy(out, a, n + 1)),
        USE(stpncpy(out, a, n + 1));
    USE(strxfrm(out, a, n + 1)), USE(memccpy(out, a, 0, n + 100));
    out[0] = 0, USE(strcat(out, a));
    out[0] = 0, USE(strncat(out, a, n + 100));
    USE(strtok_r(out, "!?", &rest));
    rest = out, USE(strsep(&rest, "!?"));
    USE(snprintf(out, n + 1, "%s", a)), USE(sscanf(a, "%s", out)), USE(strtol(a, NULL, 36)),
        USE(basename(a));
    free(strdup(a));
    free(strndup(a, n + 100));
}

// a, b and out each end after n bytes, with no terminator.
static void counted(char *a, char *b, char *out, size_t n)
{
    USE(strnlen(a, n)), USE(strncmp(a, b, n)), USE(strncasecmp(a, b, n));
    USE(memchr(a, '!', n)), USE(memrchr(a, '!', n)), USE(memcmp(a, b, n)), USE(bcmp(a, b, n));
    USE(memmem(a, n, b, n)), USE(memmem(a, n, "a!", 2)), USE(snprintf(NULL, 0, "%.*s", (int)n, a));
    USE(memcpy(out, a, n)), USE(mempcpy(out, a, n)), USE(memmove(out, a, n)),
        USE(memccpy(out, a, '!', n));
    USE(strncpy(out, a, n)), USE(stpncpy(out, a, n)), USE(memset(out, 1, n));
    bcopy(a, out, n), bzero(out, n), explicit_bzero(out, n);
    free(strndup(a, n));
}

static void exercise(size_t offset, size_t n)
{
    char *a = malloc(offset + n + 1), *b = malloc(n + 1), *out = malloc(offset + n + 1);

    for (size_t i = 0; i < n; i++)
        a[offset + i] = b[i] = 'a' + i % 3;
    a[offset + n] = b[n] = 0;
    terminated(a + offset, b, out + offset, n);
    a[offset + n] = b[n] = 'z';
    counted(a + offset, b, out + offset, n + 1);
    free(a);
    free(b);
    free(out);
}

int main(void)
{
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    for (size_t n = 0; n < 140; n++)
        for (size_t offset = 0; offset < 16; offset += 3)
            exercise(offset, n);
    exercise(1, 5000);
    freelocale(c_locale);
    return 0;
}
