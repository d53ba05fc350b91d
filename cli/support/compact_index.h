// Finds the items of an array by a pair of numbers. It asks the items for their keys, and so takes
// a sixth of the memory of a Map.
#pragma once

#include "base/compiler.h"

typedef struct {
    uint64_t first, second;
} IndexKey;

// Zeroed but for the first two members at first.
typedef struct {
    IndexKey (*key_of)(const void *owner, size_t number);
    const void *owner;
    uint32_t *slots; // An item's number and one, or 0.
    size_t count, capacity;
} CompactIndex;

// The number of KEY's item. A new key gets the next number, and the owner must add its item.
size_t compact_index_number(CompactIndex *index, IndexKey key);

void compact_index_free(CompactIndex *index);
