// Growable arrays. A zeroed one is empty; growing moves the items.
#pragma once

#include "base/compiler.h"
#include "base/host.h"

#define ARRAY(Item)             \
    struct {                    \
        Item *items;            \
        size_t count, capacity; \
    }

#define ARRAY_PUSH(array, ...)                                                                    \
    do {                                                                                          \
        if (RARELY((array).count == (array).capacity))                                            \
            (array).items =                                                                       \
                array_grow((array).items, &(array).capacity, sizeof(__typeof__(*(array).items))); \
        (array).items[(array).count] = (__VA_ARGS__);                                             \
        (array).count++;                                                                          \
    } while (0)

#define ARRAY_APPEND(array, more)   \
    ARRAY_FOR_EACH (appended, more) \
    ARRAY_PUSH(array, *appended)

#define ARRAY_FOR_EACH(item, array)                          \
    for (__typeof__((array).items + 0) item = (array).items; \
         (item) != NULL && (item) != (array).items + (array).count; (item)++)

#define ARRAY_SORT(array, compare) \
    host_sort((array).items, (array).count, sizeof(__typeof__(*(array).items)), compare)

#define ARRAY_FREE(array)                     \
    do {                                      \
        host_free((array).items);             \
        (array).items = NULL;                 \
        (array).count = (array).capacity = 0; \
    } while (0)

void *array_grow(void *items, size_t *capacity, size_t item_size);
