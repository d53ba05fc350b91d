// The C library's own vector code, on strings that lie among undefined bytes: short and long ones,
// at many distances from the end of a page. The library has other code for each of those.
#define _GNU_SOURCE
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "uses.h"

enum { PAGE = 4096, MARGIN = 256 };
enum { TEXT, TWIN, COPY, SET, AREAS };

typedef struct {
    size_t length; // In bytes. A wide string has as many characters as fit.
    size_t lead;   // From the start of the first string to the end of its page.
    size_t skew;   // How much earlier in its page each further string starts.
    char garbage;  // What the undefined bytes hold.
} Layout;

static FILE *nowhere;

// Has room for two strings.
static void *undefined_space(const Layout *layout, size_t area, size_t unit)
{
    static _Alignas(PAGE) char areas[AREAS][2 * PAGE];
    char *start = areas[area] + (PAGE - layout->lead - area * layout->skew) / unit * unit;

    memset(start - MARGIN, layout->garbage, 2 * (layout->length + MARGIN));
    VALGRIND_MAKE_MEM_UNDEFINED(start - MARGIN, 2 * (layout->length + MARGIN));
    return start;
}

static char *text_in(const Layout *layout, size_t area)
{
    char *text = memset(undefined_space(layout, area, 1), 'a', layout->length);

    text[layout->length] = '\0';
    return text;
}

static wchar_t *wide_text_in(const Layout *layout, size_t area)
{
    size_t count = layout->length / sizeof(wchar_t);
    wchar_t *text = wmemset(undefined_space(layout, area, sizeof *text), L'a', count);

    text[count] = L'\0';
    return text;
}

KEEP static void search(const Layout *layout)
{
    size_t length = layout->length;
    char *text = text_in(layout, TEXT), *set = strcpy(undefined_space(layout, SET, 1), "xyz");

    BRANCH_ON(strlen(text) != length);
    BRANCH_ON(strnlen(text, length + 1) != length);
    BRANCH_ON(strchr(text, 'x'));
    BRANCH_ON(strchrnul(text, 'x') != text + length);
    BRANCH_ON(memchr(text, '\0', length + 1) != text + length);
    BRANCH_ON(memmem(text, length, set, 3));
    BRANCH_ON(strcasestr(text, set));
    BRANCH_ON(strcspn(text, set) != length);
    BRANCH_ON(strpbrk(text, set));
    if (length <= 64) // Its loop branches on what follows the terminator.
        BRANCH_ON(strrchr(text, 'x') || strrchr(text, 'a') == text + length);
    set[0] = 'a';
    BRANCH_ON(strspn(text, set) != length);
}

KEEP static void compare(const Layout *layout)
{
    char *text = text_in(layout, TEXT), *twin = text_in(layout, TWIN);

    BRANCH_ON(strcmp(text, twin));
    BRANCH_ON(strncmp(text, twin, 100));
    BRANCH_ON(strncmp(text, twin, PAGE));
    BRANCH_ON(strcasecmp(text, twin));
    BRANCH_ON(strncasecmp(text, twin, PAGE));
    BRANCH_ON(memcmp(text, twin, layout->length));
    twin[layout->length / 2] = '\0';
    BRANCH_ON(strcmp(text, twin) > 0);
}

KEEP static void copy(const Layout *layout)
{
    size_t length = layout->length;
    char *text = text_in(layout, TEXT), *space = undefined_space(layout, COPY, 1);

    BRANCH_ON(stpcpy(space, text) != space + length);
    BRANCH_ON(strcat(space, text)[2 * length]);
    BRANCH_ON(strncpy(undefined_space(layout, COPY, 1), text, length + 50)[length + 49]);
    BRANCH_ON(strncat(space, text, length + 1)[2 * length]);
    BRANCH_ON(snprintf(space, length + MARGIN, "%s.", text) != length + 1);
    BRANCH_ON(fprintf(nowhere, "%s\n", text) != length + 1);
    BRANCH_ON(fputs(text, nowhere) == EOF);
}

KEEP static void use_wide_strings(const Layout *layout)
{
    size_t count = layout->length / sizeof(wchar_t);
    wchar_t *text = wide_text_in(layout, TEXT), *twin = wide_text_in(layout, TWIN);

    BRANCH_ON(wcslen(text) != count);
    BRANCH_ON(wcsnlen(text, PAGE) != count);
    BRANCH_ON(wcschr(text, L'x'));
    BRANCH_ON(wcscmp(text, twin));
    BRANCH_ON(wcsncmp(text, twin, PAGE));
    BRANCH_ON(wmemcmp(text, twin, count));
    BRANCH_ON(wcscpy(undefined_space(layout, COPY, sizeof *text), text)[count]);
}

static void use_strings(void)
{
    static const size_t lengths[] = {0, 1, 7, 15, 20, 31, 45, 64, 90, 127, 150, 200, 290, 333, 700};
    static const size_t leads[] = {1, 5, 12, 29, 40, 60, 100, 131, 190, 260, 1024};
    size_t turn = 0;

    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++) {
        for (size_t j = 0; j < sizeof leads / sizeof *leads; j++, turn++) {
            Layout layout = {lengths[i], leads[j], turn % 4 * 13, "\0ax"[turn % 3]};

            search(&layout);
            compare(&layout);
            copy(&layout);
            use_wide_strings(&layout);
        }
    }
}

// One undefined character decides, wherever in the unrolled loops it lies.
static void miss_no_undefined_character(void)
{
    Layout layout = {.length = 700, .lead = 1024, .skew = 13};

    for (size_t place = 0; place < layout.length; place += 31) {
        char *text = text_in(&layout, TEXT), *twin = text_in(&layout, TWIN);
        unsigned errors = VALGRIND_COUNT_ERRORS;

        VALGRIND_MAKE_MEM_UNDEFINED(text + place, 1);
        BRANCH_ON(strlen(text) != layout.length);
        assert(VALGRIND_COUNT_ERRORS > errors);
        errors = VALGRIND_COUNT_ERRORS;
        BRANCH_ON(strcmp(text, twin));
        assert(VALGRIND_COUNT_ERRORS > errors);
    }
}

int main(void)
{
    nowhere = fopen("/dev/null", "w");
    use_strings();
    printf("%u false errors\n", VALGRIND_COUNT_ERRORS);
    miss_no_undefined_character();
    return 0;
}
