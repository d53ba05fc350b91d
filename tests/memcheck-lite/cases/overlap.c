// Overlapping arguments to the string copies; memmove and adjacent ranges are fine.
// build: -O0 -fno-builtin
// error: Overlap with_strcpy
// error: Overlap with_strncpy
// error: Overlap with_strncat
// leak: definite=0 indirect=0 possible=0
#include <string.h>

static char text[64];

void with_strcpy(void)
{
    strcpy(text, text + 2);
}

void with_strncpy(void)
{
    strncpy(text + 2, text, 4);
}

void with_strncat(void)
{
    strncat(text, text + 1, 2);
}

void allowed(void)
{
    memmove(text + 1, text, 10);
    memcpy(text + 10, text, 10);
    memcpy(text + 1, text, 0);
}

int main(void)
{
    strcpy(text, "abcdefghij");
    with_strcpy();
    with_strncpy();
    with_strncat();
    allowed();
    return 0;
}
