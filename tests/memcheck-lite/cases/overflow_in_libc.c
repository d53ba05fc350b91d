// One-element overruns that happen inside C library string functions.
// build: -O0 -fno-builtin
// error: InvalidWrite in_strcpy
// error: InvalidWrite in_strcat
// error: InvalidWrite in_memcpy_target
// error: InvalidRead in_memcpy_source
// error: InvalidWrite in_memset
// error: InvalidRead in_strlen
// error: InvalidRead in_wcslen
// leak: definite=0 indirect=0 possible=0
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static volatile size_t sink;
static char spare[16];

void in_strcpy(char *five)
{
    strcpy(five, "12345");
}

void in_strcat(char *five)
{
    strcat(strcpy(five, "123"), "45");
}

void in_memcpy_target(char *five)
{
    memcpy(five, spare, 6);
}

void in_memcpy_source(char *five)
{
    memcpy(spare, five, 6);
}

void in_memset(char *five)
{
    memset(five, 0, 6);
}

void in_strlen(char *five)
{
    sink = strlen(memset(five, 'x', 5));
}

void in_wcslen(wchar_t *three)
{
    sink = wcslen(wmemcpy(three, L"abc", 3));
}

int main(void)
{
    char *five = calloc(5, 1);
    wchar_t *three = calloc(3, sizeof(wchar_t));

    // The first calls leave a zero after the block, which ends the overrun in strlen.
    in_strcpy(five);
    in_strcat(five);
    in_memcpy_target(five);
    in_memcpy_source(five);
    in_memset(five);
    in_strlen(five);
    in_wcslen(three);
    free(five);
    free(three);
    return 0;
}
