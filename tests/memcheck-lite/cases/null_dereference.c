// A read through a null pointer is reported as an error before the program dies of it.
// build: -O0
// signal: 11
// error: InvalidRead length_of
// leak: definite=0 indirect=0 possible=0
#include <stddef.h>

struct list {
    struct list *next;
    int length;
};

int length_of(const struct list *list)
{
    return list->length;
}

int main(void)
{
    return length_of(NULL);
}
