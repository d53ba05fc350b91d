// Searching an array that is sorted by its items' first member, an address.
#pragma once

#include "base/compiler.h"

// The last item of ARRAY that starts at ADDRESS or before, or NULL.
#define SORTED_LAST_UP_TO(array, address)                                       \
    ((__typeof__((array).items))sorted_last_up_to((array).items, (array).count, \
                                                  sizeof *(array).items, address))

static inline void *sorted_last_up_to(void *items, size_t count, size_t size, uint64_t address)
{
    size_t low = 0, high = count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (*(const uint64_t *)((char *)items + middle * size) <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? (char *)items + (low - 1) * size : NULL;
}
