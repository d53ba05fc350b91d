// Prints what the string routines give on seeded input in blocks of exactly the right size.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { ROUNDS = 600, ROOM = 200 };

char *__strcpy_chk(char *to, const char *from, size_t room);
char *__stpcpy_chk(char *to, const char *from, size_t room);

static void show(long value)
{
    printf("%ld ", value);
}

static void show_sign(int value)
{
    show((value > 0) - (value < 0));
}

static void show_place(const void *found, const void *start)
{
    show(found ? (const char *)found - (const char *)start : -1);
}

// The result, and the whole target. Then the target is a short string again.
static void show_copy(const void *result, void *target)
{
    unsigned long sum = 0;
    for (size_t i = 0; i < ROOM * sizeof(wchar_t); i++)
        sum = sum * 31 + ((unsigned char *)target)[i];
    show_place(result, target);
    show((long)sum);
    memset(memset(target, 'z', ROOM * sizeof(wchar_t)) + 8, 0, sizeof(wchar_t));
}

static char letter(void)
{
    return "abAB\xe9"[rand() % (rand() % 4 ? 2 : 5)];
}

static char *random_text(size_t length)
{
    char *text = calloc(length + 1, 1);
    while (length--)
        text[length] = letter();
    return text;
}

static wchar_t *widen(const char *text)
{
    wchar_t *wide = calloc(strlen(text) + 1, sizeof *wide);
    for (size_t i = 0; text[i]; i++)
        wide[i] = text[i];
    return wide;
}

static void narrow(const char *a, const char *b, int c, size_t n, size_t shared, char *out)
{
    show(strlen(a)), show(strnlen(a, n));
    show_place(strchr(a, c), a), show_place(strchrnul(a, c), a), show_place(strrchr(a, c), a);
    show_place(memchr(a, c, shared), a), show_place(memrchr(a, c, shared), a);
    show_place(rawmemchr(a, 0), a), show_place(strstr(a, b), a), show_place(strpbrk(a, b), a);
    show(strspn(a, b)), show(strcspn(a, b));
    show_sign(strcmp(a, b)), show_sign(strncmp(a, b, n)), show_sign(memcmp(a, b, shared));
    show_sign(strcasecmp(a, b)), show_sign(strncasecmp(a, b, n));
    show_copy(strcpy(out, a), out), show_copy(stpcpy(out, a), out);
    show_copy(strncpy(out, a, n), out), show_copy(stpncpy(out, a, n), out);
    show_copy(strcat(out, a), out), show_copy(strncat(out, a, n), out);
    show_copy(memcpy(out, a, shared), out), show_copy(mempcpy(out, a, shared), out);
    show_copy(memccpy(out, a, c, shared), out), show_place(strcasestr(a, b), a);
    show_copy(__strcpy_chk(out, a, ROOM), out), show_copy(__stpcpy_chk(out, a, ROOM), out);
    show_copy(memset(out, c, n), out), show_copy(memmove(out + 3, strcpy(out, a), n), out);
}

static void wide(const wchar_t *a, const wchar_t *b, wchar_t c, size_t n, size_t shared,
                 wchar_t *out)
{
    show(wcslen(a)), show(wcsnlen(a, n));
    show_place(wcschr(a, c), a), show_place(wcsrchr(a, c), a), show_place(wmemchr(a, c, shared), a);
    show_sign(wcscmp(a, b)), show_sign(wcsncmp(a, b, n)), show_sign(wmemcmp(a, b, shared));
    show_copy(wcscpy(out, a), out), show_copy(wcpcpy(out, a), out);
    show_copy(wcsncpy(out, a, n), out), show_copy(wcpncpy(out, a, n), out);
    show_copy(wcscat(out, a), out), show_copy(wcsncat(out, a, n), out);
    show_copy(wmemset(out, c, n), out), show_copy(wmemcpy(out, a, shared), out);
}

int main(void)
{
    void *out = calloc(ROOM, sizeof(wchar_t));

    srand(1);
    for (int round = 0; round < ROUNDS; round++) {
        size_t length = rand() % 90, other = rand() % 4, limit = rand() % 100;
        char *a = random_text(length), *b = round % 3 ? random_text(other) : strndup(a, limit);
        char c = round % 7 ? letter() : 0;
        wchar_t *wide_a = widen(a), *wide_b = widen(b);
        size_t shared = strlen(b) < length ? strlen(b) : length;

        narrow(a, b, c, limit, shared, out);
        wide(wide_a, wide_b, c, limit, shared, out);
        putchar('\n');
        free(a), free(b), free(wide_a), free(wide_b);
    }
    free(out);
    return 0;
}
