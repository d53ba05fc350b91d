#include "base/array.h"

enum { FIRST_CAPACITY = 8 };

void *array_grow(void *items, size_t *capacity, size_t item_size)
{
    *capacity = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    return host_resize(items, *capacity * item_size);
}
