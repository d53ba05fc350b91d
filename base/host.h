// Where freestanding code gets memory, and sorts. The plugins, the utility and the tests each link
// their own.
#pragma once

#include <stddef.h>

// Zeroed memory. Never returns NULL: the host ends the process with a message instead.
void *host_alloc(size_t size);

// Like realloc: new bytes are not zeroed, and BLOCK may be NULL.
void *host_resize(void *block, size_t size);

// BLOCK may be NULL.
void host_free(void *block);

// Like qsort. ITEMS may be NULL if there are none.
void host_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));
