// Sorts, formats and copies, with no locked instruction or unpredictable input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 5000 };

static char words[COUNT][45];
static char *sorted[COUNT];

static int compare(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

int main(void)
{
    unsigned seed = 1;
    size_t length = 0;

    for (int i = 0; i < COUNT; i++) {
        seed = seed * 1103515245 + 12345;
        snprintf(words[i], sizeof words[i], "%x %e %u", seed, seed / 7.0, seed % 1000);
        sorted[i] = words[i];
    }
    qsort(sorted, COUNT, sizeof *sorted, compare);
    for (int i = 0; i < COUNT; i++)
        length += strlen(sorted[i]) + (strtod(strchr(sorted[i], ' '), NULL) > 1e8);
    return length == 0;
}
